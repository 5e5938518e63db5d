import { CARDS, type Card } from "@parlour/cluedo";
import { createElement } from "react";
import { CardPicture } from "../../art/cluedo/CardPicture";
import { Mansion } from "../../art/cluedo/Mansion";
import { imageOf } from "../../art/markup";

// The scene shows its pictures as images. Inline they would be thousands of elements, styled and
// laid out afresh whenever a panel opens or the board changes size: too slow for a phone.

type Subject = Card | "mansion";

const addresses = new Map<Subject, string>();

/** The address of a picture, for an `img`. */
export function stillOf(subject: Subject): string {
  let address = addresses.get(subject);
  if (address === undefined) {
    const drawing =
      subject === "mansion"
        ? createElement(Mansion)
        : createElement(CardPicture, { card: subject });
    address = imageOf(drawing);
    addresses.set(subject, address);
  }
  return address;
}

/** Held on to, so that the browser keeps them parsed. */
const ready: HTMLImageElement[] = [];

/** Parses the cards' pictures, one a task, before any picker has to wait for them. */
export function prepareStills(): void {
  const card = CARDS[ready.length];
  if (!card) return;
  ready.push(Object.assign(new Image(), { src: stillOf(card) }));
  setTimeout(prepareStills);
}

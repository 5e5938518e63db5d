import { CARDS, type Card } from "@parlour/cluedo";
import { backgroundClass, imageOf } from "@parlour/ui/art";
import { createElement } from "react";
import { CardPicture } from "../art/CardPicture";
import { Mansion } from "../art/Mansion";

/** A class that has a card's picture, or the mansion, for its background. */
export function stillClass(subject: Card | "mansion"): string {
  const drawing =
    subject === "mansion" ? createElement(Mansion) : createElement(CardPicture, { card: subject });
  return backgroundClass(`cluedo-${subject}`, drawing);
}

/** Held on to, so that the browser keeps them parsed. */
const ready: HTMLImageElement[] = [];

/** Parses the cards' pictures, one a task, before any picker has to wait for them. */
export function prepareStills(): void {
  const card = CARDS[ready.length];
  if (!card) return;
  stillClass(card);
  ready.push(Object.assign(new Image(), { src: imageOf(createElement(CardPicture, { card })) }));
  setTimeout(prepareStills);
}

import { CARDS, type Card } from "@parlour/cluedo";
import { createElement, isValidElement, type ReactNode } from "react";
import { CardPicture } from "../../art/cluedo/CardPicture";
import { Mansion } from "../../art/cluedo/Mansion";

// The scene shows its pictures as images. Inline they would be thousands of elements, styled and
// laid out afresh whenever a panel opens or the board changes size: too slow for a phone.

type Props = Readonly<Record<string, string | number | boolean | undefined>>;

/** SVG hyphenates its presentation attributes, and no others. */
const HYPHENATED = /^(stroke|fill|stop|paint|clipPath$|clipRule)/;

/** The SVG text of a drawing, which must be made of plain elements and components without hooks. */
export function markupOf(node: ReactNode): string {
  if (Array.isArray(node)) return node.map(markupOf).join("");
  if (!isValidElement<{ children?: ReactNode }>(node)) return "";
  const { type, props } = node;
  if (typeof type === "function") return markupOf((type as (props: object) => ReactNode)(props));
  const { children, ...rest } = props;
  if (typeof type !== "string") return markupOf(children);
  const attributes = Object.entries(rest as Props).map(([name, value]) => {
    const spelt = HYPHENATED.test(name) ? name.replace(/[A-Z]/g, "-$&").toLowerCase() : name;
    return value === undefined ? "" : ` ${spelt}="${String(value)}"`;
  });
  return `<${type}${attributes.join("")}>${markupOf(children)}</${type}>`;
}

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
    const svg = markupOf(drawing).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
    address = `data:image/svg+xml,${svg.replace(/[#%]/g, encodeURIComponent)}`;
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

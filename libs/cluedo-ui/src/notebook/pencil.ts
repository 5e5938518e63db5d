import type { Card, Owner } from "@parlour/cluedo";

/** No, yes and maybe. A stored mark is at most one of these, then any of `NUMBERS`: `q13`. */
export const SIGNS = ["x", "v", "q"] as const;
export type Sign = (typeof SIGNS)[number];
/** For tying together the cards of one answer. */
export const NUMBERS = ["1", "2", "3"] as const;

/** The column of the cards' names, where a mark crosses the card out. */
export const NAME_COLUMN = -1;

export interface Cell {
  readonly card: Card;
  readonly owner: Owner;
}

/** Where a cell's mark is stored: `rope`, `rope:2` or `rope:envelope`. */
export function keyOf({ card, owner }: Cell, seats: number): string {
  if (owner === NAME_COLUMN) return card;
  return `${card}:${owner === seats ? "envelope" : owner}`;
}

export function signOf(mark = ""): Sign | undefined {
  return SIGNS.find((sign) => mark.startsWith(sign));
}

export function numbersOf(mark = ""): string {
  return mark.replace(/\D/g, "");
}

/** The mark with one sign or digit written in, or rubbed out if it was there. */
export function toggled(mark: string, symbol: string): string {
  const sign = signOf(mark) ?? "";
  const numbers = numbersOf(mark);
  if (signOf(symbol)) return (symbol === sign ? "" : symbol) + numbers;
  return (
    sign +
    (numbers.includes(symbol)
      ? numbers.replace(symbol, "")
      : Array.from(numbers + symbol)
          .sort()
          .join(""))
  );
}

/** Each touch goes on to the next sign, and the last to none. */
export function cycled(mark: string): string {
  const sign = signOf(mark);
  return (SIGNS[sign ? SIGNS.indexOf(sign) + 1 : 0] ?? "") + numbersOf(mark);
}

const KEYS: Readonly<Record<string, Sign>> = { x: "x", "-": "x", v: "v", "+": "v", "?": "q" };

/** The mark after a key is pressed on its cell; `undefined` if the key writes nothing. */
export function typed(mark: string, key: string): string | undefined {
  if (key === "Delete" || key === "Backspace") return "";
  const symbol = /^[1-9]$/.test(key) ? key : KEYS[key];
  return symbol && toggled(mark, symbol);
}

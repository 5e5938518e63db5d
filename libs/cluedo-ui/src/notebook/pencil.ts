import type { Card, GridCell, Owner } from "@parlour/cluedo";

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
function cycled(mark: string): string {
  const sign = signOf(mark);
  return (SIGNS[sign ? SIGNS.indexOf(sign) + 1 : 0] ?? "") + numbersOf(mark);
}

/**
 * The mark after a touch on a cell, or on a card's name if there is no cell. A cell with anything
 * printed in it is touched to be read, and gives `undefined`.
 */
export function touched(mark: string, cell: GridCell | undefined): string | undefined {
  if (!cell) return toggled(mark, "x");
  const isBlank = cell.mark === "unknown" && cell.chance === null && cell.groups.length === 0;
  return isBlank ? cycled(mark) : undefined;
}

/** The Cyrillic «х» is a cross too. */
const KEYS: Readonly<Record<string, Sign>> = {
  x: "x",
  х: "x",
  "-": "x",
  v: "v",
  "+": "v",
  "?": "q",
};
/** Where a layout has no Latin letters, the keys that bear X and V still write them. */
const CODES: Readonly<Record<string, Sign>> = { KeyX: "x", KeyV: "v" };

/** The mark after a key is pressed on its cell; `undefined` if the key writes nothing. */
export function typed(
  mark: string,
  { key, code }: Pick<KeyboardEvent, "key" | "code">,
): string | undefined {
  if (key === "Delete" || key === "Backspace") return "";
  if (/^[1-9]$/.test(key)) return toggled(mark, key);
  const sign = KEYS[key.toLowerCase()] ?? (/^[ -~]/.test(key) ? undefined : CODES[code]);
  return sign && toggled(mark, sign);
}

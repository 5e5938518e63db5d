import { itemAt, type Seat } from "@parlour/engine";
import type { Colour } from "@parlour/nox";

export const SKULL_COLOURS: Readonly<Record<Colour, string>> = {
  blue: "#2c6cb8",
  green: "#2f8548",
  orange: "#d96f1e",
};

const IN_TURN = ["blue", "green", "orange"] as const;

/** The gentleman whose portrait stands for a seat. */
export function gentlemanAt(seat: Seat): Colour {
  return itemAt(IN_TURN, seat % IN_TURN.length);
}

/** Classes that set `--suit` to a colour's token. */
export const SUITS: Readonly<Record<Colour, string>> = {
  blue: "[--suit:var(--color-blue)]",
  green: "[--suit:var(--color-green)]",
  orange: "[--suit:var(--color-orange)]",
};

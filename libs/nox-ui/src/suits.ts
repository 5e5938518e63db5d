import type { Colour } from "@parlour/nox";

/** Classes that set `--suit` to a colour's token. */
export const SUITS: Readonly<Record<Colour, string>> = {
  blue: "[--suit:var(--color-blue)]",
  green: "[--suit:var(--color-green)]",
  orange: "[--suit:var(--color-orange)]",
};

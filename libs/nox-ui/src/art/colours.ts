import type { Colour } from "@parlour/nox";

export const SKULL_COLOURS: Readonly<Record<Colour, string>> = {
  blue: "#2c6cb8",
  green: "#2f8548",
  orange: "#d96f1e",
};

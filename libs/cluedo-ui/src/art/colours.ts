import type { Suspect } from "@parlour/cluedo";

export const SUSPECT_COLOURS: Readonly<Record<Suspect, string>> = {
  scarlett: "#d3343c",
  mustard: "#e2ac2c",
  white: "#f1ece0",
  green: "#37995a",
  peacock: "#2f83cc",
  plum: "#9552ab",
};

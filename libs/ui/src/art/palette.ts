import type { Suspect } from "@parlour/cluedo";
import type { Colour } from "@parlour/nox";

export const INK = "#14110f";
export const NIGHT = "#0c1a16";
export const PINE = "#15302a";
export const BAIZE = "#1f5544";
export const LEAF = "#4c9466";
export const EBONY = "#2e1c14";
export const WALNUT = "#55341f";
export const OAK = "#8a5a32";
export const BRONZE = "#94702f";
export const BRASS = "#cfa54f";
export const GILT = "#f0d58c";
export const IVORY = "#f6edd6";
export const PARCHMENT = "#dccba3";
export const OXBLOOD = "#7c1f26";
export const CRIMSON = "#ad3034";
export const MIDNIGHT = "#182c3c";
export const SLATE = "#44565f";
export const STEEL = "#8b9ca1";
export const SILVER = "#d0dad8";

export const SUSPECT_COLOURS: Readonly<Record<Suspect, string>> = {
  scarlett: "#d3343c",
  mustard: "#e2ac2c",
  white: "#f1ece0",
  green: "#37995a",
  peacock: "#2f83cc",
  plum: "#9552ab",
};

export const SKULL_COLOURS: Readonly<Record<Colour, string>> = {
  blue: "#2c6cb8",
  green: "#2f8548",
  orange: "#d96f1e",
};

// A drawing is mostly shown as an image, which cannot read the stylesheet. So the theme's colours
// are repeated here, and a test holds them equal.
export const INK = "#1f1a14";
export const NIGHT = "#0c1814";
export const BAIZE = "#154d36";
export const BRONZE = "#8a6d2c";
export const BRASS = "#cba653";
export const GILT = "#ecd493";
export const IVORY = "#f4ecd8";
export const OXBLOOD = "#7d1f24";

// Only the drawings have these.
export const PINE = "#15302a";
export const LEAF = "#4c9466";
export const EBONY = "#2e1c14";
export const TEAK = "#55341f";
export const OAK = "#8a5a32";
export const PARCHMENT = "#dccba3";
export const CRIMSON = "#ad3034";
export const COPPER = "#d27d43";
export const FLAME = "#f3a23a";
export const MIDNIGHT = "#182c3c";
export const SLATE = "#44565f";
export const STEEL = "#8b9ca1";
export const SILVER = "#d0dad8";

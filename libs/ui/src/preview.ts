// What a game draws for a link's picture. The server loads it, so nothing here may need a page.
import type { Seat } from "@parlour/engine";
import type { ComponentType } from "react";
import type { Drawing } from "./art/pen";
import type { PictureProps } from "./art/Picture";
import type { Locale } from "./language/locale";

export { formatMessage } from "./language/format";
export { shortName } from "./table/short-name";

export interface TextStyle {
  readonly size: number;
  readonly face: "display" | "sans";
}

/** Draws text as outlines, so a picture needs no font, and no name ever enters its markup. */
export interface Lettering {
  widthOf(text: string, style: TextStyle): number;
  /** From `x`, on the baseline `y`. */
  write(text: string, style: TextStyle, colour: string, x: number, y: number): Drawing;
  centre(text: string, style: TextStyle, colour: string, x: number, y: number): Drawing;
}

/** The side of the square that a position is drawn on. */
export const POSITION_SIZE = 1000;

/** Its components are plain SVG, with no hooks and no classes. */
export interface GamePreview<Position = object> {
  readonly Lid: ComponentType<PictureProps>;
  readonly Face: ComponentType<PictureProps & { readonly seat: Seat; readonly role?: string }>;
  draw(position: Position, lettering: Lettering, locale: Locale): Drawing;
}

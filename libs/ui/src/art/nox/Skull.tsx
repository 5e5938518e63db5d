import type { ReactElement } from "react";
import { SKULL_COLOURS } from "../palette";
import { disc } from "../pen";
import type { Colour } from "@parlour/nox";
import { Picture, type PictureProps } from "../Picture";

export function Skull({
  colour,
  ...props
}: PictureProps & { readonly colour: Colour }): ReactElement {
  return <Picture {...props}>{disc(SKULL_COLOURS[colour], 0, 50, 40)}</Picture>;
}

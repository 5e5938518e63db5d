import type { Colour } from "@parlour/nox";
import { Picture, type PictureProps } from "@parlour/ui/art";
import type { ReactElement } from "react";
import { GENTLEMEN } from "./gentlemen";

/** Ramon in his top hat, Jack with his monocle, or Albert with his pipe. */
export function Skull({
  colour,
  ...props
}: PictureProps & { readonly colour: Colour }): ReactElement {
  return <Picture {...props}>{GENTLEMEN[colour]}</Picture>;
}

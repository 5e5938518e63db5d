import type { Colour } from "@parlour/nox";
import type { ReactElement } from "react";
import { Picture, type PictureProps } from "../Picture";
import { GENTLEMEN } from "./gentlemen";

/** Ramon in his top hat, Jack with his monocle, or Albert with his pipe. */
export function Skull({
  colour,
  ...props
}: PictureProps & { readonly colour: Colour }): ReactElement {
  return <Picture {...props}>{GENTLEMEN[colour]}</Picture>;
}

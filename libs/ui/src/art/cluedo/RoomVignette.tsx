import type { Room } from "@parlour/cluedo";
import type { ReactElement } from "react";
import { Picture, type PictureProps } from "../Picture";
import { VIGNETTES } from "./vignettes";

export function RoomVignette({
  room,
  ...props
}: PictureProps & { readonly room: Room }): ReactElement {
  return <Picture {...props}>{VIGNETTES[room]}</Picture>;
}

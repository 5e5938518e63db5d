import type { ReactElement } from "react";
import { WALNUT } from "../palette";
import { box, shape, group } from "../pen";
import { type Room } from "@parlour/cluedo";
import { ROOM_LAYOUT } from "./layout";
import { Picture, type PictureProps } from "../Picture";

export function RoomVignette({
  room,
  ...props
}: PictureProps & { readonly room: Room }): ReactElement {
  return (
    <Picture viewBox="0 0 1000 1000" {...props}>
      {group(box(WALNUT, 0, 0, 1000, 1000), shape("#fff", ROOM_LAYOUT[room].outline))}
    </Picture>
  );
}

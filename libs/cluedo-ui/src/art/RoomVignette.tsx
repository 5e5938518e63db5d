import type { Room } from "@parlour/cluedo";
import { Picture, type Drawing, type PictureProps } from "@parlour/ui/art";
import type { ReactElement } from "react";
import { BALLROOM } from "./vignettes/ballroom";
import { BILLIARD } from "./vignettes/billiard";
import { CONSERVATORY } from "./vignettes/conservatory";
import { DINING } from "./vignettes/dining";
import { HALL } from "./vignettes/hall";
import { KITCHEN } from "./vignettes/kitchen";
import { LIBRARY } from "./vignettes/library";
import { LOUNGE } from "./vignettes/lounge";
import { STUDY } from "./vignettes/study";

const VIGNETTES: Readonly<Record<Room, Drawing>> = {
  kitchen: KITCHEN,
  ballroom: BALLROOM,
  conservatory: CONSERVATORY,
  billiard: BILLIARD,
  library: LIBRARY,
  study: STUDY,
  hall: HALL,
  lounge: LOUNGE,
  dining: DINING,
};

export function RoomVignette({
  room,
  ...props
}: PictureProps & { readonly room: Room }): ReactElement {
  return <Picture {...props}>{VIGNETTES[room]}</Picture>;
}

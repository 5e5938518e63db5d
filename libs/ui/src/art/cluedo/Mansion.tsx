import type { ReactElement } from "react";
import { INK, NIGHT, PARCHMENT, WALNUT, BRASS } from "../palette";
import { box, edged, group, shape } from "../pen";
import { CORRIDOR, DOORS } from "@parlour/cluedo";
import { CELL, ROOM_LAYOUT } from "./layout";
import { Picture, type PictureProps } from "../Picture";

export function Mansion(props: PictureProps): ReactElement {
  return (
    <Picture viewBox="0 0 960 1000" {...props}>
      {group(
        box(NIGHT, 0, 0, 960, 1000),
        edged(
          INK,
          1,
          ...CORRIDOR.map(([r, c]) => box(PARCHMENT, c * CELL, r * CELL, CELL, CELL)),
          ...Object.values(DOORS)
            .flat()
            .map(([r, c]) => box(BRASS, c * CELL, r * CELL, CELL, CELL)),
        ),
        edged(INK, 6, ...Object.values(ROOM_LAYOUT).map(({ outline }) => shape(WALNUT, outline))),
      )}
    </Picture>
  );
}

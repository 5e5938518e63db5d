import { COLUMNS, ROWS } from "@parlour/cluedo";
import {
  at,
  beads,
  box,
  BRASS,
  BRONZE,
  dashes,
  edged,
  group,
  INK,
  line,
  mirrored,
  NIGHT,
  Picture,
  shape,
  times,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";
import { Envelope } from "./Envelope";
import { CELL, ROOM_LAYOUT } from "./layout";
import { LAMP, slab } from "./mansion/furniture";
import { FURNISHED } from "./mansion/rooms";
import { CORRIDORS, DOORWAYS, GROUNDS, SECRET_PASSAGES, START_SQUARES } from "./mansion/ways";

const OUTLINES = Object.values(ROOM_LAYOUT)
  .map(({ outline }) => outline)
  .join("");

const WINDOWS =
  "M80 44.5H220M410 44.5h140M750 44.5H900M4.5 116V220M4.5 420V530M4.5 826V910M955.5 110V195M955.5 420V510M955.5 618V710M955.5 858V945M66 995.5h40M186 995.5h40M410 995.5h140M760 995.5H900";

/** Corridors and grounds are laid over the outer half of these lines, so no square is narrowed. */
const WALLS = group(
  line(INK, 44, OUTLINES, 0.12),
  line(INK, 31, OUTLINES, 0.2),
  line(BRASS, 22, OUTLINES),
  line(INK, 18.5, OUTLINES),
  dashes("#8fbfc9", 3.5, "13 2 13 28", WINDOWS),
);

const CELLAR = at(
  [12.5 * CELL, 13.5 * CELL],
  slab(INK, 5 * CELL, 7 * CELL, 0),
  edged(BRASS, 2, slab(NIGHT, 180, 260, 0)),
  ...times(11, (step) => {
    const half = 76 - step * 3;
    return shape(
      "#6f8080",
      `M${-half} ${126 - step * 23}H${half}l-2.5-19H${2.5 - half}z`,
      1 - step * 0.088,
    );
  }),
  mirrored(
    line(BRONZE, 4, "M81 122 49-122"),
    beads(BRASS, 7, 28, "M81 122 48-130"),
    at([78, 116, 0, 0.9], LAMP),
  ),
  at(
    [0, 0, -9],
    box("#0007", -64, -30, 136, 90, 5),
    <Envelope x={-72} y={-84} width={144} height={144} />,
  ),
);

const BOARD = group(
  ...Object.values(FURNISHED),
  WALLS,
  GROUNDS,
  CORRIDORS,
  CELLAR,
  START_SQUARES,
  DOORWAYS,
  SECRET_PASSAGES,
);

/** The board from above, without names or pieces. */
export function Mansion(props: PictureProps): ReactElement {
  return (
    <Picture viewBox={`0 0 ${COLUMNS * CELL} ${ROWS * CELL}`} {...props}>
      {BOARD}
    </Picture>
  );
}

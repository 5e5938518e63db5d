import {
  at,
  box,
  BRASS,
  disc,
  edged,
  GILT,
  group,
  INK,
  IVORY,
  LEAF,
  lid,
  LID_VIEW,
  line,
  lit,
  MIDNIGHT,
  Picture,
  rays,
  shape,
  TEAK,
  times,
  type Drawing,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";
import { GENTLEMEN } from "./gentlemen";
import { EMBLEMS } from "./SkullEmblem";

/** A stack of one gentleman's cards, leaning on the table. */
function stack(emblem: Drawing): Drawing {
  const card = edged(INK, 0.8, box(IVORY, -16, -44, 32, 45, 3));
  return group(
    disc("#0004", 0, 2, 30, 4),
    at([-4, 0, -15], card),
    at([4, 0, 12], card),
    card,
    at([0, -34, 0, 0.26], emblem),
  );
}

const LID = lid(
  box(MIDNIGHT, -200, 0, 400, 230),
  at([0, 150], shape("#21425a", rays(26, 260))),
  ...times(3, (ring) => disc("#f3b95a2e", 0, 170, 190 - ring * 22, 160 - ring * 20)),
  shape(GILT, "M-32 32H32L120 200H-120z", 0.3),
  line(BRASS, 2, "M0 0V16"),
  disc(IVORY, 0, 32, 10, 7),
  lit(LEAF, "M0 13H9Q30 17 36 32H0z", 0.3),
  line(BRASS, 3, "M-36 32H36"),
  at([-114, 64, -4, 1.4], GENTLEMEN.green),
  at([108, 64, 4, 1.4], GENTLEMEN.orange),
  at([0, 43, 0, 1.54], GENTLEMEN.blue),
  disc(TEAK, 0, 240, 300, 50),
  disc("#2f7a58", 0, 244, 294, 49),
  disc("#3d9269", 0, 226, 150, 24),
  at([-106, 222, -4, 0.8], stack(EMBLEMS.green)),
  at([0, 223, 0, 0.76], stack(EMBLEMS.blue)),
  at([102, 222, 4, 0.8], stack(EMBLEMS.orange)),
);

export function NoxBox(props: PictureProps): ReactElement {
  return (
    <Picture viewBox={LID_VIEW} {...props}>
      {LID}
    </Picture>
  );
}

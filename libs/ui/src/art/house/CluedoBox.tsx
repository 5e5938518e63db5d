import type { ReactElement } from "react";
import { BRASS, CRIMSON, GILT, NIGHT, OXBLOOD } from "../palette";
import { at, box, dashes, disc, line, mirrored, rays, shape, whole } from "../pen";
import { GREEN } from "../cluedo/suspects/green";
import { MUSTARD } from "../cluedo/suspects/mustard";
import { SCARLETT } from "../cluedo/suspects/scarlett";
import { Picture, type PictureProps } from "../Picture";
import { lid, LID_VIEW } from "./lid";

const LID = lid(
  box(OXBLOOD, -200, 0, 400, 230),
  at(
    [0, 90],
    shape(CRIMSON, rays(22, 260), 0.55),
    disc("#f0d58c33", 0, 0, 82),
    disc(GILT, 0, 0, 72),
  ),
  whole(
    NIGHT,
    "M0 22 3 38 18 58V70H40V54h9V70H58L72 40 88 76v8h14V70h9V84h17l14 22V160H200V230H0z",
  ),
  mirrored(
    shape(NIGHT, "M166 70C178 100 180 130 178 170H154C152 130 156 100 166 70M190 100l14 70H176z"),
    dashes(BRASS, 14, "7 9", "M28 94H52M98 116H130M98 142H130"),
    box(GILT, 67, 80, 10, 20, 5),
  ),
  disc(GILT, 0, 66, 7),
  line(NIGHT, 1.3, "M0 60v6l-3-3"),
  at([-98, 104, 0, 1.26], MUSTARD),
  at([98, 104, 0, 1.26], GREEN),
  at([0, 86, 0, 1.44], disc(CRIMSON, 0, 48, 42), SCARLETT),
);

export function CluedoBox(props: PictureProps): ReactElement {
  return (
    <Picture viewBox={LID_VIEW} {...props}>
      {LID}
    </Picture>
  );
}

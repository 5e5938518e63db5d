import type { ReactElement } from "react";
import { OXBLOOD } from "../palette";
import { box } from "../pen";
import { Picture, type PictureProps } from "../Picture";

export function CluedoCardBack(props: PictureProps): ReactElement {
  return (
    <Picture viewBox="-50 -70 100 140" {...props}>
      {box(OXBLOOD, -50, -70, 100, 140, 7)}
    </Picture>
  );
}

import type { ReactElement } from "react";
import { MIDNIGHT } from "../palette";
import { box } from "../pen";
import { Picture, type PictureProps } from "../Picture";

export function NoxCardBack(props: PictureProps): ReactElement {
  return (
    <Picture viewBox="-50 -70 100 140" {...props}>
      {box(MIDNIGHT, -50, -70, 100, 140, 7)}
    </Picture>
  );
}

import type { ReactElement } from "react";
import { BRASS } from "../palette";
import { line } from "../pen";
import { Picture, type PictureProps } from "../Picture";

export function Ornament(props: PictureProps): ReactElement {
  return (
    <Picture viewBox="-120 -10 240 20" {...props}>
      {line(BRASS, 1, "M-118 0H118")}
    </Picture>
  );
}

import type { ReactElement } from "react";
import { PINE } from "../palette";
import { box } from "../pen";
import { Picture, type PictureProps } from "../Picture";

export function CluedoBox(props: PictureProps): ReactElement {
  return (
    <Picture viewBox="-200 0 400 300" {...props}>
      {box(PINE, -200, 0, 400, 300)}
    </Picture>
  );
}

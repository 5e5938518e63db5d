import type { ReactElement } from "react";
import { BRASS } from "../palette";
import { circle, line } from "../pen";
import { Picture, type PictureProps } from "../Picture";

export function Magnifier(props: PictureProps): ReactElement {
  return <Picture {...props}>{line(BRASS, 9, `${circle(-10, 40, 28)}M12 62 40 90`)}</Picture>;
}

import type { ReactElement } from "react";
import { BRASS } from "../palette";
import { box } from "../pen";
import { Picture, type PictureProps } from "../Picture";

export function Logo(props: PictureProps): ReactElement {
  return <Picture {...props}>{box(BRASS, -50, 0, 100, 100, 20)}</Picture>;
}

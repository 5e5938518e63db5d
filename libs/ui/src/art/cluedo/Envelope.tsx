import type { ReactElement } from "react";
import { OXBLOOD, PARCHMENT } from "../palette";
import { box, shape, group } from "../pen";
import { Picture, type PictureProps } from "../Picture";

export function Envelope({
  open,
  ...props
}: PictureProps & { readonly open?: boolean }): ReactElement {
  return (
    <Picture {...props}>
      {group(
        box(PARCHMENT, -48, 34, 96, 62, 3),
        shape(OXBLOOD, open ? "M-48 34 0 2 48 34" : "M-48 34 0 70 48 34"),
      )}
    </Picture>
  );
}

import type { ReactElement } from "react";
import { INK, IVORY } from "../palette";
import { box, disc, group, times } from "../pen";
import { Picture, type PictureProps } from "../Picture";

export function Die({
  face,
  glass,
  ...props
}: PictureProps & { readonly face: number; readonly glass?: boolean }): ReactElement {
  return (
    <Picture {...props}>
      {group(
        box(IVORY, -48, 2, 96, 96, 18),
        ...times(face, (i) =>
          disc(INK, (i % 2) * 44 - 22, 26 + 24 * Math.floor(i / 2), glass && face === 1 ? 18 : 9),
        ),
      )}
    </Picture>
  );
}

import type { Colour } from "@parlour/nox";
import type { ReactElement } from "react";
import { IVORY, SKULL_COLOURS } from "../palette";
import { circle, line, shape } from "../pen";
import { Picture, type PictureProps } from "../Picture";

const EMBLEMS: Readonly<Record<Colour, string>> = {
  blue: "M-29 12H29L25 56H-25zM-44 62Q0 70 44 62 44 88 0 88T-44 62",
  green: `${circle(-8, 42, 35)}M-29 42a21 21 0 0 1 42 0 21 21 0 0 1-42 0M22 56C42 58 44 76 42 92H32C34 78 32 68 18 66z`,
  orange: "M-44 22C-8 18-16 62 6 62V34H44V62C44 92 0 94-13 72-24 54-20 34-44 35z",
};

/** A gentleman's hat, monocle or pipe alone. The pale rim keeps it clear on any ground. */
export function SkullEmblem({
  colour,
  ...props
}: PictureProps & { readonly colour: Colour }): ReactElement {
  return (
    <Picture {...props}>
      {line(IVORY, 11, EMBLEMS[colour])}
      {shape(SKULL_COLOURS[colour], EMBLEMS[colour])}
    </Picture>
  );
}

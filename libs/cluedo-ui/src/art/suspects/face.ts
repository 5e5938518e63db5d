import {
  at,
  disc,
  group,
  INK,
  IVORY,
  line,
  mirrored,
  shape,
  whole,
  type Drawing,
} from "@parlour/ui/art";

export interface Complexion {
  readonly skin: string;
  readonly shade: string;
}

/** A neck and a head, from the head's right half. The eyes belong at y = 45. */
export function head({ skin, shade }: Complexion, half: string, neck: number): Drawing {
  return group(whole(shade, `M0 60H${neck}V77L0 82z`), whole(skin, half), shape(shade, half, 0.5));
}

/** Eyes that glance aside by `glance`, under lids that hang down by `droop`. */
export function eyes(lid: string, glance: number, droop: number): Drawing {
  const lash = `M-4.6 .4Q0 ${droop - 4} 4.8 0`;
  return group(
    mirrored(at([8.5, 45], shape(IVORY, "M-4.6 .4Q0-5 4.8 0Q1 4.4-4.6 .4"))),
    ...[-8.5, 8.5].map((x) => disc(INK, x + glance, 45, 2.1)),
    mirrored(at([8.5, 45], shape(lid, `${lash}C4-5.5-4-5.5-4.6 .4`), line(INK, 1.1, lash))),
  );
}

import { INK, IVORY } from "../palette";
import { edged, group, line, lit, mirrored, whole } from "../pen";

const SKULL = "M0 18C16 18 24 28 24 41c0 6-2 8-1 12 1 5-4 7-7 8l-1 9Q12 78 0 78z";

/** The skull that all three gentlemen share. Its eyes are at (±10, 46). */
export const BONES = group(
  edged(INK, 3.5, whole(INK, SKULL)),
  lit(IVORY, SKULL, 0.12),
  whole(INK, "M0 52l4 7q-1 2-4 0zM3.5 45C4 38 17 37 18 45 18 55 4 54 3.5 45"),
  mirrored(line(INK, 1.2, "M0 68q10 0 16-7M0 64v8M4.5 63.5v8M9 62.5v7")),
);

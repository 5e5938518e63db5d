import { BRASS, BRONZE, CRIMSON, GILT, IVORY, OXBLOOD, PARCHMENT, TEAK } from "../../palette";
import { circle, dashes, disc, group, line, lit, mirrored, shape, whole } from "../../pen";
import { eyes, head } from "./face";

const RUDDY = { skin: "#f0b48e", shade: "#cf8263" };

export const MUSTARD = group(
  lit("#5c4a1f", "M0 72H15l26 9q6 4 7 20H0z", 0.25),
  mirrored(
    dashes(GILT, 7, "1.4 .8", "M29 85 45 88"),
    line(BRASS, 4.5, "M23 78l19 5"),
    disc(RUDDY.shade, 20.5, 49, 3.5, 5.5),
  ),
  lit(OXBLOOD, "M0 68H15v11L0 85z"),
  line(GILT, 1, "M-15 79 0 85l15-6"),
  disc(GILT, 0, 92, 2),
  dashes(CRIMSON, 4, "4 1", "M11 90h14"),
  disc(GILT, 13, 94.5, 2.4),
  disc(IVORY, 18, 94.5, 2.4),
  disc(GILT, 23, 94.5, 2.4),
  head(RUDDY, "M0 26H19V48C23 64 15 76 0 76z", 0),
  eyes(RUDDY.shade, 0, 1),
  line("#b5684d", 1, "M-5 71.5q5-2 10 0M-12 49.5q3 1.5 6 0"),
  shape(OXBLOOD, "M-5 66q5-5 10 0z"),
  mirrored(
    shape(IVORY, "M17 36h4c1 8 0 14-3 19z"),
    shape(PARCHMENT, "M0 56C12 54 16 66 28 54c0 14-19 17-28 8z"),
    shape(IVORY, "M-.3 56C11 50 15 65 28 54 24 65 10 65-.3 60z"),
  ),
  lit("#dd8068", "M0 44h1.5L4 52c3 4-1 6-4 6z", 0.12),
  line(IVORY, 3, "M-15 39.5l11 3M4 39q5-3.5 11-1"),
  shape(IVORY, circle(8.5, 45.5, 6), 0.25),
  line(BRONZE, 1.4, circle(8.5, 45.5, 6)),
  line(GILT, 0.6, "M14 48c9 12 9 24 4 36"),
  lit(TEAK, "M0 28H22l10 11.5Q16 35 0 35.5z"),
  lit(IVORY, "M0 4h2l1.5 3C16 8 22 17 23 28l10 11Q18 32 0 33z"),
  whole(OXBLOOD, "M0 22q12 0 22.5 2.5l.6 4Q12 26 0 26z"),
  line(PARCHMENT, 0.8, "M-4 8q-7 5-8 14"),
  lit(BRASS, "M0 15l4.5 7L0 29z"),
);

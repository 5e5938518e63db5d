import { BRASS } from "./palette";
import { around, box, group, line, mirrored, shape, times, type Mark } from "./pen";

export const CARD_VIEW = "-50 -70 100 140";

const FAN = times(
  7,
  (ray) => `M0 0L${ray < 4 ? `${ray * 10 + 5}-59` : `39 ${ray * 16 - 110}`}`,
).join("");

/** The brass frame and sunburst that every deck has on its back, round an emblem. */
export function cardBack(colour: string, ...emblem: Mark[]): Mark {
  return group(
    box(colour, -50, -70, 100, 140, 7),
    around(
      2,
      mirrored(
        line(BRASS, 0.6, FAN, 0.55),
        line(BRASS, 1.4, "M0-64H34v5h5v5h5V0"),
        shape(BRASS, "M43-66l3 3-3 3-3-3z"),
      ),
    ),
    ...emblem,
  );
}

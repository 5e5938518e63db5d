import { BRASS, NIGHT } from "./palette";
import { box, group, line, mirrored, radial, shape, times, type Drawing } from "./pen";

export const LID_VIEW = "-200 0 400 300";

/** A box lid: the scene, a brass frame, and a calm band for the title from y = 228 down. */
export function lid(...scene: Drawing[]): Drawing {
  return group(
    ...scene,
    box(NIGHT, -200, 228, 400, 72),
    mirrored(
      line(BRASS, 1.5, "M0 228H200M0 7H179v7h7v7h7V279h-7v7h-7v7H0"),
      shape(BRASS, "M190 6l4 4-4 4-4-4zM190 286l4 4-4 4-4-4z"),
    ),
  );
}

export const CARD_VIEW = "-50 -70 100 140";

const FAN = times(
  7,
  (ray) => `M0 0L${ray < 4 ? `${ray * 10 + 5}-59` : `39 ${ray * 16 - 110}`}`,
).join("");

/** The brass frame and sunburst that every deck has on its back, round an emblem. */
export function cardBack(colour: string, ...emblem: Drawing[]): Drawing {
  return group(
    box(colour, -50, -70, 100, 140, 7),
    radial(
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

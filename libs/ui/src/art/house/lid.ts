import { BRASS, NIGHT } from "../palette";
import { box, group, line, mirrored, shape, type Mark } from "../pen";

export const LID_VIEW = "-200 0 400 300";

/** A box lid: the scene, a brass frame, and a calm band for the title from y = 228 down. */
export function lid(...scene: Mark[]): Mark {
  return group(
    ...scene,
    box(NIGHT, -200, 228, 400, 72),
    mirrored(
      line(BRASS, 1.5, "M0 228H200M0 7H179v7h7v7h7V279h-7v7h-7v7H0"),
      shape(BRASS, "M190 6l4 4-4 4-4-4zM190 286l4 4-4 4-4-4z"),
    ),
  );
}

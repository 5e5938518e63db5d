import { INK } from "../palette";
import { at, box, group, rays, shape, type Mark } from "../pen";

const SUNBURST = at([0, 50], shape(INK, rays(18, 75), 0.1));

/** The sunburst behind every card's picture. */
export function backdrop(colour: string): Mark {
  return group(box(colour, -50, 0, 100, 100), SUNBURST);
}

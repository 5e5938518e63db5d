import { GILT, shape } from "@parlour/ui/art";

/** About the origin, 40 high. */
export const QUESTION_MARK = shape(
  GILT,
  "M-12-8C-13-24 13-25 13-9 13-1 2-1 1.5 8h-3C-2-2 5-3 5-10 5-20-8-19-8-13c5 1 4 8-1 8q-3 0-3-3M0 11l5 5-5 5-5-5z",
);

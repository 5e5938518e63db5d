import { box, dashes, faint, group, INK, type Drawing } from "@parlour/ui/art";

export function interior(wall: string, floor: string, ...marks: Drawing[]): Drawing {
  return group(
    box(wall, -50, 0, 100, 100),
    faint(0.1, dashes(INK, 80, "5 5", "M-47.5 40H50")),
    box(floor, -50, 78, 100, 22),
    ...marks,
  );
}

export function chequers(colour: string): Drawing {
  return dashes(colour, 7.4, "10 10", "M-50 81.7H50M-40 89H50M-50 96.4H50");
}

import type { Size } from "@parlour/ui";
import { CELL, type Point } from "../art/layout";
import { HEIGHT, WIDTH } from "./geometry";

/** The point of the board at the middle of its frame, and the pixels to one of the board's units. */
export interface View extends Point {
  readonly scale: number;
}

/** Squares are a little over 44 px across. */
const TOUCH_SCALE = 44.5 / CELL;
const CLOSEST = 2 * TOUCH_SCALE;

export function wholeView({ width, height }: Size): View {
  return { x: WIDTH / 2, y: HEIGHT / 2, scale: Math.min(width / WIDTH, height / HEIGHT) };
}

/** The nearest view that shows no more empty space around the board than it must. */
export function confined(view: View, frame: Size): View {
  const scale = Math.max(wholeView(frame).scale, Math.min(CLOSEST, view.scale));
  const within = (centre: number, pixels: number, length: number): number => {
    const half = Math.min(pixels / scale, length) / 2;
    return Math.max(half, Math.min(length - half, centre));
  };
  return { x: within(view.x, frame.width, WIDTH), y: within(view.y, frame.height, HEIGHT), scale };
}

/** A view close enough to touch, which shows the pawn if it can, and as many targets as it can. */
export function moveView(pawn: Point, targets: readonly Point[], frame: Size): View {
  const shows = ({ x, y, scale }: View, point: Point, margin = CELL / 2): boolean =>
    Math.abs(point.x - x) + margin <= frame.width / scale / 2 &&
    Math.abs(point.y - y) + margin <= frame.height / scale / 2;
  const worth = (view: View): number => {
    const shown = targets.filter((target) => shows(view, target)).length;
    // The dice and the buttons lie at the frame's edge, so the pawn is better kept clear of it.
    const pawnShown = [CELL / 2, 2 * CELL].filter((margin) => shows(view, pawn, margin)).length;
    return shown > 0 ? shown + pawnShown * targets.length : 0;
  };
  return [0, 0.25, 0.5, 1]
    .flatMap((part) =>
      targets.map(({ x, y }) => ({
        x: pawn.x + (x - pawn.x) * part,
        y: pawn.y + (y - pawn.y) * part,
      })),
    )
    .map((centre) => confined({ ...centre, scale: TOUCH_SCALE }, frame))
    .map((view) => ({ view, worth: worth(view) }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).view;
}

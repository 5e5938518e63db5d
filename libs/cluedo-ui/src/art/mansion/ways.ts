import {
  CORRIDOR,
  DOORS,
  isCorridor,
  PASSAGES,
  PLAN,
  ROOM_LETTERS,
  ROOMS,
  STARTS,
  SUSPECTS,
  type Room,
  type Square,
} from "@parlour/cluedo";
import {
  at,
  BAIZE,
  beads,
  box,
  BRASS,
  circle,
  disc,
  edged,
  GILT,
  group,
  INK,
  IVORY,
  line,
  mirrored,
  NIGHT,
  OXBLOOD,
  PINE,
  shape,
  STEEL,
  TEAK,
  times,
  type Drawing,
} from "@parlour/ui/art";
import { SUSPECT_COLOURS } from "../colours";
import { CELL, ROOM_LAYOUT } from "../layout";
import { slab } from "./furniture";

/* The ways through the house, all placed from the rules' own plan. */

function squaresPath(squares: readonly Square[], inset: number): string {
  const side = CELL - 2 * inset;
  return squares
    .map(
      ([row, column]) =>
        `M${column * CELL + inset} ${row * CELL + inset}h${side}v${side}h${-side}z`,
    )
    .join("");
}

function onSquare([row, column]: Square, degrees: number, ...marks: Drawing[]): Drawing {
  return at([(column + 0.5) * CELL, (row + 0.5) * CELL, degrees], ...marks);
}

const OUTSIDE = PLAN.flatMap((letters, row) =>
  times(letters.length, (column): Square => [row, column]).filter(
    ([, column]) => letters[column] === "#",
  ),
);

const SHRUB = group(
  disc(NIGHT, 1, 2, 16),
  beads(BAIZE, 14, -5.6, circle(0, 0, 8)),
  disc("#2f7358", -2, -2, 7),
);

export const GROUNDS = group(
  shape(PINE, squaresPath(OUTSIDE, 0)),
  ...OUTSIDE.map((square) => {
    const turn = square[0] + square[1];
    return onSquare(square, 0, at([0, 0, turn * 25, turn % 2 ? 0.7 : 1], SHRUB));
  }),
);

/** A small diamond where this square meets three more, below it and to its right. */
function inlay([row, column]: Square): string {
  const meets =
    isCorridor([row + 1, column]) &&
    isCorridor([row, column + 1]) &&
    isCorridor([row + 1, column + 1]);
  return meets ? `M${(column + 1) * CELL} ${(row + 1) * CELL - 4.5}l4.5 4.5-4.5 4.5-4.5-4.5z` : "";
}

/** The shadow of a wall above this square or to its left. */
function wallShadow([row, column]: Square): string {
  const corner = `M${column * CELL} ${row * CELL}`;
  const above = isCorridor([row - 1, column]) ? "" : `${corner}h${CELL}v6h-${CELL}z`;
  const left = isCorridor([row, column - 1]) ? "" : `${corner}h5v${CELL}h-5z`;
  return above + left;
}

export const CORRIDORS = group(
  shape("#86744f", squaresPath(CORRIDOR, 0)),
  shape("#d9c79c", squaresPath(CORRIDOR, 1)),
  shape(
    "#c9b484",
    squaresPath(
      CORRIDOR.filter(([row, column]) => (row + column) % 2),
      1,
    ),
  ),
  line(IVORY, 1, squaresPath(CORRIDOR, 5), 0.3),
  shape(TEAK, CORRIDOR.map(inlay).join(""), 0.75),
  shape(INK, CORRIDOR.map(wallShadow).join(""), 0.2),
);

export const START_SQUARES = group(
  ...SUSPECTS.map((suspect) =>
    onSquare(
      STARTS[suspect],
      0,
      slab(INK, CELL, CELL, 0),
      slab(SUSPECT_COLOURS[suspect], 35, 35),
      line(INK, 2, "M0-12 12 0 0 12-12 0z", 0.5),
    ),
  ),
);

/** How many quarter turns clockwise from "up" lead from a door's square into its room. */
function doorFacing(room: Room, [row, column]: Square): number {
  const beside = [
    PLAN[row - 1]?.[column],
    PLAN[row]?.[column + 1],
    PLAN[row + 1]?.[column],
    PLAN[row]?.[column - 1],
  ];
  return beside.indexOf(ROOM_LETTERS[room].toUpperCase());
}

const DOORWAY = group(
  shape(GILT, "M-14-31H14l5 -13H-19z", 0.2),
  box(GILT, -15, -33, 30, 14),
  mirrored(box(INK, 13, -35, 8, 17, 1), box(BRASS, 15, -33, 4, 13)),
  shape(OXBLOOD, "M0-30 9-18H3.5v7h-7v-7H-9z"),
);

export const DOORWAYS = group(
  ...ROOMS.flatMap((room) =>
    DOORS[room].map((door) => onSquare(door, 90 * doorFacing(room, door), DOORWAY)),
  ),
);

const TRAPDOOR = group(
  slab(BRASS, 42, 42, 3),
  slab(INK, 37, 37, 1),
  ...times(5, (step) => shape(STEEL, `M-17 ${step * 7 - 17}h34v5h-34z`, 0.7 - step * 0.14)),
);

const ARROW = edged(INK, 2, shape(GILT, "M17 0 3-12v7H-14V5H3v7z"));

/** Each trapdoor's arrow points at the one where it comes out. */
export const SECRET_PASSAGES = group(
  ...ROOMS.flatMap((room) => {
    const far = PASSAGES[room];
    const [from, to] = [ROOM_LAYOUT[room].passage, far && ROOM_LAYOUT[far].passage];
    if (!from || !to) return [];
    const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
    return at([from.x, from.y], TRAPDOOR, at([0, 0, degrees], ARROW));
  }),
);

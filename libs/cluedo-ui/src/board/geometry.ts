import {
  COLUMNS,
  isCorridor,
  isRoom,
  PLAN,
  ROOM_LETTERS,
  ROOMS,
  ROWS,
  SUSPECTS,
  WEAPONS,
  type CluedoContext,
  type CluedoPosition,
  type Place,
  type Room,
  type Square,
  type Suspect,
  type Walk,
  type Weapon,
} from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { CELL, ROOM_LAYOUT, type Point } from "../art/layout";

export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;
export const VIEW_BOX = `0 0 ${WIDTH} ${HEIGHT}`;

/** Where a piece's centre is, and how wide the piece is drawn. */
export interface Spot extends Point {
  readonly size: number;
}

export type Piece = Suspect | Weapon;

const ON_SQUARE = 50;
const IN_ROOM = 52;

export function centreOf(place: Place): Point {
  if (!isRoom(place)) return { x: (place[1] + 0.5) * CELL, y: (place[0] + 0.5) * CELL };
  const { x, y, width, height } = ROOM_LAYOUT[place].floor;
  return { x: x + width / 2, y: y + height / 2 };
}

export function outlineOf(place: Place): string {
  if (isRoom(place)) return ROOM_LAYOUT[place].outline;
  return `M${place[1] * CELL} ${place[0] * CELL}h${CELL}v${CELL}h${-CELL}z`;
}

/** The square or room under a point; nothing in the grounds or on the cellar stairs. */
export function placeAt({ x, y }: Point): Place | undefined {
  const square = [Math.floor(y / CELL), Math.floor(x / CELL)] as const;
  if (isCorridor(square)) return square;
  const letter = PLAN[square[0]]?.[square[1]]?.toLowerCase();
  return ROOMS.find((room) => ROOM_LETTERS[room] === letter);
}

/** A few pieces stand in one row, and more in two, as large as the room's free floor allows. */
function spotsIn(room: Room, count: number): Spot[] {
  const { width, height } = ROOM_LAYOUT[room].floor;
  const centre = centreOf(room);
  const rows = count * (IN_ROOM - 8) <= width ? 1 : 2;
  const perRow = Math.ceil(count / rows);
  const pitch = Math.min(IN_ROOM, width / perRow, height / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    return {
      x: centre.x + ((index % perRow) - (inRow - 1) / 2) * pitch,
      y: centre.y + (row - (rows - 1) / 2) * pitch,
      size: pitch,
    };
  });
}

/** The square of a room that lies just inside the door before a corridor square. */
function threshold(room: Room, [row, column]: Square): Square {
  const around: Square[] = [
    [row - 1, column],
    [row + 1, column],
    [row, column - 1],
    [row, column + 1],
  ];
  const door = ROOM_LETTERS[room].toUpperCase();
  return around.find(([y, x]) => PLAN[y]?.[x] === door) ?? [row, column];
}

/** The squares that a walk treads, from door to door where it leaves or enters a room. */
export function footsteps(start: Place, walk: Walk): Point[] {
  const places = [start, ...walk];
  return places.flatMap((place, index) => {
    if (!isRoom(place)) return centreOf(place);
    const outside = places[index === 0 ? 1 : index - 1];
    return outside && !isRoom(outside) ? centreOf(threshold(place, outside)) : [];
  });
}

export function spotOn({ x, y }: Point): Spot {
  return { x, y: y - 6, size: ON_SQUARE };
}

/** A spot for each pawn, and for each weapon that has been laid out. */
export function spotsOf({ pawns, weapons }: CluedoPosition): Map<Piece, Spot> {
  const spots = new Map<Piece, Spot>(
    SUSPECTS.map((suspect) => [suspect, spotOn(centreOf(pawns[suspect]))]),
  );
  for (const room of ROOMS) {
    const pieces = [
      ...SUSPECTS.filter((suspect) => pawns[suspect] === room),
      ...WEAPONS.filter((weapon) => weapons[weapon] === room),
    ];
    spotsIn(room, pieces.length).forEach((spot, index) => spots.set(itemAt(pieces, index), spot));
  }
  return spots;
}

export function moverSpot(context: CluedoContext): Point {
  const mover = itemAt(context.suspects, context.turn);
  return spotsOf(context).get(mover) ?? centreOf(context.pawns[mover]);
}

/** Of some points, the nearest to `from` in a direction, preferring those straight ahead. */
export function nextToward(points: readonly Point[], from: Point, way: Point): number {
  const costs = points.map(({ x, y }) => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
    return ahead > 0 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

import { itemAt } from "@parlour/engine";
import { COLUMNS, CORRIDOR, isRoom, neighbours, ROWS, type Place } from "./board";
import { ROOMS, type Room } from "./cards";

/** Each step of a move, without its start. */
export type Walk = readonly Place[];

// The searches run over numbered places: the corridor squares, then the rooms.
const PLACES: readonly Place[] = [...CORRIDOR, ...ROOMS];
const FIRST_ROOM = CORRIDOR.length;
const SQUARE_NUMBERS = new Int16Array(ROWS * COLUMNS).fill(-1);
CORRIDOR.forEach(([row, column], number) => (SQUARE_NUMBERS[row * COLUMNS + column] = number));

function numberOf(place: Place): number {
  if (isRoom(place)) return FIRST_ROOM + ROOMS.indexOf(place);
  return itemAt(SQUARE_NUMBERS, place[0] * COLUMNS + place[1]);
}

const NEIGHBOURS = PLACES.map((place) => neighbours(place).map(numberOf));

/**
 * One walk to each place where this roll may end. Of several it takes a shortest into a room, and
 * a straightest along the corridors. Empty when the pawn has no step at all.
 */
export function walksFrom(start: Place, roll: number, pawns: readonly Place[]): Walk[] {
  const closed = new Uint8Array(PLACES.length);
  for (const pawn of pawns) if (!isRoom(pawn)) closed[numberOf(pawn)] = 1;
  closed[numberOf(start)] = 1;

  const trail: number[] = [];
  const toRooms = new Map<number, number[]>();
  // Only the longest corridor walks are kept, which have the full length if any has.
  const toSquares = new Map<number, { trail: number[]; bends: number }>();
  let longest = 1;

  const explore = (from: number, heading: number, bendsSoFar: number): void => {
    for (const to of itemAt(NEIGHBOURS, from)) {
      if (closed[to]) continue;
      trail.push(to);
      if (to >= FIRST_ROOM) {
        if (trail.length < (toRooms.get(to)?.length ?? Infinity)) toRooms.set(to, [...trail]);
      } else {
        // Squares are numbered row by row, so only a sideways step changes the number by one.
        const sideways = Math.abs(to - from) === 1 ? 1 : 0;
        const bends = bendsSoFar + (sideways === heading ? 0 : 1);
        if (trail.length > longest) {
          longest = trail.length;
          toSquares.clear();
        }
        if (trail.length === longest && bends < (toSquares.get(to)?.bends ?? Infinity)) {
          toSquares.set(to, { trail: [...trail], bends });
        }
        if (trail.length < roll) {
          closed[to] = 1;
          explore(to, sideways, bends);
          closed[to] = 0;
        }
      }
      trail.pop();
    }
  };
  explore(numberOf(start), -1, 0);

  // Ruling: with no walk of the full length a room must be entered, and failing that any longest.
  const mustEnter = longest < roll && toRooms.size > 0;
  const corridorWalks = mustEnter ? [] : [...toSquares.values()].map((walk) => walk.trail);
  return [...toRooms.values(), ...corridorWalks].map((walk) =>
    walk.map((number) => itemAt(PLACES, number)),
  );
}

export function endOf(walk: Walk): Place {
  return itemAt(walk, walk.length - 1);
}

const STEPS_INTO = ROOMS.map((room) => {
  const steps = new Map([[numberOf(room), 0]]);
  for (const [from, distance] of steps) {
    if (from >= FIRST_ROOM && distance > 0) continue;
    for (const to of itemAt(NEIGHBOURS, from)) if (!steps.has(to)) steps.set(to, distance + 1);
  }
  return steps;
});

/** The fewest steps into a room on an empty board, through no other room or passage. */
export function stepsInto(room: Room, from: Place): number {
  return itemAt(STEPS_INTO, ROOMS.indexOf(room)).get(numberOf(from)) ?? Infinity;
}

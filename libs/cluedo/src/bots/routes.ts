import { range, sum, type Seat } from "@parlour/engine";
import { isRoom, passageFrom, type Place } from "../board";
import { ROOMS, type Room } from "../cards";
import { stepsInto } from "../walks";
import type { World } from "./beliefs";
import { panelOf, questionsIn } from "./questions";

/** What each way of spending a turn is worth, in bits to be learnt now and soon. */
export interface Routes {
  endingAt(place: Place): number;
  rollingFrom(place: Place): number;
}

/** What a bit learnt next turn is worth beside one learnt now. */
const PATIENCE = 0.6;
/** What is left of a room's worth on a second visit. */
const REVISIT = 0.5;
const ROLLS = range(11).map((index) => ({
  roll: index + 2,
  chance: (6 - Math.abs(index - 5)) / 36,
}));
const USUAL_ROLL = 7;

export function planRoutes(worlds: readonly World[], seat: Seat, mayStay: boolean): Routes {
  const panel = panelOf(worlds, seat, 200);
  // A little on top, so that with nothing left to learn a room still beats the corridor.
  const bits = new Map(
    ROOMS.map((room) => [
      room,
      0.01 + Math.max(...questionsIn(room, panel).map(({ bits }) => bits)),
    ]),
  );
  const bitsIn = (room: Room): number => bits.get(room) ?? 0;

  const afterRoll = (from: Place, worthOf: (room: Room) => number): number => {
    const goals = ROOMS.filter((room) => room !== from).map((room) => ({
      steps: stepsInto(room, from),
      worth: worthOf(room),
    }));
    const bestWith = (roll: number): number =>
      goals.reduce((best, { steps, worth }) => {
        const turnsLate = steps <= roll ? 0 : 1 + Math.max(0, steps - roll - 4) / USUAL_ROLL;
        return Math.max(best, worth * PATIENCE ** turnsLate);
      }, 0);
    return sum(ROLLS.map(({ roll, chance }) => chance * bestWith(roll)));
  };

  const inRoom = new Map(
    ROOMS.map((room) => {
      const passage = passageFrom(room);
      const next = Math.max(
        afterRoll(room, bitsIn),
        passage ? bitsIn(passage) : 0,
        mayStay ? REVISIT * bitsIn(room) : 0,
      );
      return [room, bitsIn(room) + PATIENCE * next];
    }),
  );
  const worthOf = (room: Room): number => inRoom.get(room) ?? 0;
  return {
    endingAt: (place) => (isRoom(place) ? worthOf(place) : PATIENCE * afterRoll(place, worthOf)),
    rollingFrom: (place) => afterRoll(place, worthOf),
  };
}

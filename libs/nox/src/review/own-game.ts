// One seat's game, in the three things that its player wants to be told.
import { itemAt, sum, type Seat } from "@parlour/engine";
import type { OwnGame, ReviewedPlay } from "./types";

/** Less luck than this, in chance of winning, could be sampling noise added up over a game. */
const LITTLE_LUCK = 0.15;

/**
 * `moved` is how far the seat's chance went over these plays, and `noise` the least gap between two
 * chances that means anything.
 */
export function ownGameOf(
  plays: readonly ReviewedPlay[],
  seat: Seat,
  moved: number,
  noise: number,
): OwnGame {
  const gain = ({ before, after }: ReviewedPlay): number =>
    itemAt(after, seat) - itemAt(before, seat);
  const overHard = ({ after, hard }: ReviewedPlay): number =>
    itemAt(after, seat) - itemAt(hard.after, seat);
  const seats = plays.filter((play) => play.seat === seat);
  const own = seats.filter(({ standIn }) => !standIn);
  const sound = own.filter((play) => overHard(play) > -noise);
  const [best] = sound.toSorted((left, right) => gain(right) - gain(left));
  const [worst] = own.toSorted((left, right) => overHard(left) - overHard(right));

  // What anybody's choices did is measured against `hard`'s. All the rest came with the cards.
  const choices = sum(plays.map(overHard));
  const ownChoices = sum(own.map(overHard));
  return {
    turns: seats.length,
    standInTurns: seats.length - own.length,
    best: best && gain(best) > noise ? best : null,
    worst: worst && !sound.includes(worst) ? worst : null,
    luck: luckOf(moved - choices, choices),
    chooser: Math.abs(ownChoices) > Math.abs(choices - ownChoices) ? "own" : "others",
  };
}

function luckOf(cards: number, choices: number): OwnGame["luck"] {
  if (Math.abs(cards) < LITTLE_LUCK) return "even";
  if (Math.abs(cards) > Math.abs(choices)) return cards > 0 ? "good" : "bad";
  return cards > 0 ? "someGood" : "someBad";
}

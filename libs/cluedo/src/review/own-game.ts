// One seat's game, in the three things that its player wants to be told.
import { itemAt, sum, type Seat } from "@parlour/engine";
import { isRoom } from "../board";
import type { CluedoEvent } from "../types";
import { isTurnDecision } from "./perspective";
import { isWeak } from "./suggestions";
import type { CluedoReview, Cost, Luck, Merit, OwnGame, SuggestionReview } from "./types";

/** An accusation that was at least this likely to be right needed no luck. */
const LIKELY = 0.75;
/** One that was at least this likely is unlucky to be wrong. */
const ABOUT_EVEN = 0.45;
/** By how many bits all of a seat's answers must beat or miss what was expected, to be remarked on. */
const MARKED = 1.5;

export interface Reviewed extends Omit<CluedoReview, "own"> {
  readonly events: readonly CluedoEvent[];
  /** The events before this one were taken from another game. */
  readonly from: number;
  readonly turnOf: (event: number) => number;
}

export function ownGameOf(game: Reviewed, seat: Seat): OwnGame {
  const { events, from, turnOf } = game;
  const decisions = [...events.entries()].filter(
    ([index, event]) => index >= from && isTurnDecision(event, seat),
  );
  const own = decisions.filter(([, event]) => !event.standIn).map(([index]) => index);
  const stoodIn = decisions.filter(([, event]) => event.standIn).map(([index]) => index);
  const asked = game.suggestions.filter(({ event }) => own.includes(event));
  const turnsIn = (indexes: readonly number[]): number => new Set(indexes.map(turnOf)).size;
  const cost = costOf(game, seat, own, asked);
  return {
    turns: turnsIn([...own, ...stoodIn]),
    standInTurns: turnsIn(stoodIn),
    hasPlayed: own.length > 0,
    merit: meritOf(game, seat, asked, cost),
    cost,
    luck: luckOf(game, seat, asked),
  };
}

function highest<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  return items.toSorted((left, right) => score(right) - score(left))[0];
}

const cutOf = ({ solutionsBefore, solutionsAfter }: SuggestionReview): number =>
  solutionsBefore / solutionsAfter;

function meritOf(
  { seats }: Reviewed,
  seat: Seat,
  asked: readonly SuggestionReview[],
  cost: Cost | null,
): Merit | null {
  const { certain, accused } = itemAt(seats, seat);
  if (accused?.correct && !accused.standIn) {
    const { turn, solutions, chance } = accused;
    if (certain) return { kind: certain.turnsMissed > 0 ? "solved" : "prompt", turn };
    if (chance >= LIKELY) return { kind: "judged", turn, solutions };
  }
  const weighed = asked.filter(({ hard }) => hard !== null);
  const good = weighed.filter((each) => !isWeak(each));
  if (good.length > 1 && good.length > weighed.length / 2)
    return { kind: "questions", good: good.length, count: weighed.length };

  const earned = weighed.filter(
    (each) => !each.isLucky && cutOf(each) > 1 && each.event !== cost?.event,
  );
  const best =
    highest(
      earned.filter((each) => good.includes(each)),
      cutOf,
    ) ?? highest(earned, cutOf);
  if (!best) return null;
  const { turn, solutionsBefore: before, solutionsAfter: after } = best;
  return { kind: "question", turn, before, after };
}

/** Being put out costs more than a win let go by, and that more than any one suggestion. */
function costOf(
  { seats, events, turnOf }: Reviewed,
  seat: Seat,
  own: readonly number[],
  asked: readonly SuggestionReview[],
): Cost | null {
  const { certain, accused } = itemAt(seats, seat);
  const at = (event: number): Pick<Cost, "event" | "turn"> => ({ event, turn: turnOf(event) });
  if (accused && !accused.correct && !accused.standIn)
    return { kind: "wrong", ...at(accused.event), solutions: accused.solutions };

  const ends = own.filter((index) => events[index]?.type === "turnEnded");
  const silent = ends.find((index) => index > (certain?.event ?? Infinity));
  if (silent !== undefined) return { kind: "silent", ...at(silent) };
  const unasked = ends.find((index) => entersRoom(itemAt(events, index - 1)));
  if (unasked !== undefined) return { kind: "unasked", ...at(unasked) };

  const lost = ({ hard, expected }: SuggestionReview): number =>
    (hard?.expected ?? 0) - (expected ?? 0);
  // A poor question that happened to get a rich answer has cost nothing.
  const poor = asked.filter((each) => isWeak(each) && each.taught < (each.hard?.expected ?? 0));
  const worst = highest(poor, lost);
  return worst?.hard ? { kind: "question", ...at(worst.event), better: worst.hard.asked } : null;
}

function entersRoom(event: CluedoEvent): boolean {
  return event.type === "tookPassage" || (event.type === "moved" && isRoom(event.path.at(-1)));
}

function luckOf(game: Reviewed, seat: Seat, asked: readonly SuggestionReview[]): Luck | null {
  const { accused } = itemAt(game.seats, seat);
  if (accused && !accused.standIn && accused.solutions > 1) {
    const { correct, chance, solutions } = accused;
    if (!correct) return { kind: chance >= ABOUT_EVEN ? "nearMiss" : "longShot" };
    if (chance < LIKELY) return { kind: "ownGuess", solutions };
  }
  const stroke = bestStroke(asked);
  const rival = accused ? null : winnersLuck(game, seat, stroke ? cutOf(stroke) : 1);
  if (rival) return rival;
  if (stroke) return { kind: "ownStroke", ...figuresOf(stroke) };
  const spared = accused?.correct && !accused.standIn ? rivalsSlip(game, seat) : null;
  // With some of the seat's answers left out, their sum would say nothing of the game.
  const isWhole = !game.suggestions.some(
    (each) => each.seat === seat && each.standIn && each.event >= game.from,
  );
  if (spared || asked.length === 0 || !isWhole) return spared;

  const surplus = sum(asked.map(({ taught, expected }) => taught - (expected ?? taught)));
  if (Math.abs(surplus) < MARKED) return { kind: "even" };
  return { kind: surplus > 0 ? "richAnswers" : "poorAnswers" };
}

function bestStroke(asked: readonly SuggestionReview[]): SuggestionReview | undefined {
  return highest(
    asked.filter(({ isLucky }) => isLucky),
    cutOf,
  );
}

function figuresOf(stroke: SuggestionReview): Record<"turn" | "before" | "after", number> {
  return { turn: stroke.turn, before: stroke.solutionsBefore, after: stroke.solutionsAfter };
}

/** The luck that let another seat win, while this one was still in the game. */
function winnersLuck(
  { seats, suggestions, from }: Reviewed,
  seat: Seat,
  ownCut: number,
): Luck | null {
  const winner = seats.findIndex(({ accused }) => accused?.correct);
  const won = seats[winner]?.accused;
  if (!won) return null;
  const by = { seat: winner, standIn: won.standIn };
  if (won.chance < LIKELY) return { kind: "rivalGuess", by, solutions: won.solutions };

  const stroke = bestStroke(
    suggestions.filter((each) => each.seat === winner && each.event >= from),
  );
  if (stroke && cutOf(stroke) > ownCut) {
    const asker = { seat: winner, standIn: stroke.standIn };
    return { kind: "rivalStroke", by: asker, ...figuresOf(stroke) };
  }
  const { certain } = itemAt(seats, seat);
  const hadNoChance = certain && certain.turnsMissed + certain.standInMissed === 0;
  return hadNoChance ? { kind: "beaten", by, turn: certain.turn } : null;
}

/** A rival who could have won before this seat did. Before a branch, it may have held other cards. */
function rivalsSlip({ seats, events, from }: Reviewed, seat: Seat): Luck | null {
  for (const [other, { certain }] of seats.entries()) {
    if (other === seat || !certain) continue;
    const missed = events
      .slice(Math.max(from, certain.event))
      .filter((event) => event.type === "turnEnded" && event.seat === other);
    if (missed.length === 0) continue;
    return { kind: "spared", by: { seat: other, standIn: missed.every(({ standIn }) => standIn) } };
  }
  return null;
}

import { range, seededRandom, type Bot, type Sight } from "@parlour/engine";
import { setOf } from "../deduction/card-sets";
import type { Cluedo, CluedoEvent } from "../types";
import { detective } from "./detective";
import { easyHabits } from "./easy";
import { recall, turnsEnded } from "./sight";

/** Of every hundred things that it could cross off, how many never reach its notes. */
const UNWRITTEN = 50;
/** How many suggestions of its own it keeps such a thing in mind for. */
const SPAN = 1;
/** It puts off accusing until the others have made this many suggestions each, or for this many turns. */
const FAIR_SHARE = 4;
const SHY_TURNS = 12;

/** The game as it remembers it. A spare is always written down, as there is no second look. */
function remembered({ seat, events }: Sight<Cluedo>): CluedoEvent[] {
  const [dealt] = events;
  // A bot keeps nothing between decisions, so the same lapses are drawn afresh from its hand.
  const lapses = seededRandom(setOf(dealt?.type === "dealt" ? (dealt.hands[seat] ?? []) : []));
  const asked = events.flatMap((event, at) =>
    event.type === "suggested" && event.seat === seat ? [at] : [],
  );
  const inMindFrom = asked.at(-1 - SPAN) ?? 0;
  return events.filter(({ type }, at) => {
    if (type !== "refuted" && type !== "passed" && type !== "revealed") return true;
    if (lapses(100) >= UNWRITTEN) return true;
    // A card shown is forgotten after a while. A clue or a pass is overlooked from the start.
    return type === "refuted" && at > inMindFrom;
  });
}

function isShy(sight: Sight<Cluedo>): boolean {
  const { seat, events } = sight;
  const { seats, out } = recall(sight).context;
  const hasHadShare = (other: number): boolean =>
    events.filter((event) => event.type === "suggested" && event.seat === other).length >=
    FAIR_SHARE;
  const rivals = range(seats).filter((other) => other !== seat && !out.includes(other));
  return turnsEnded(events, seat) < SHY_TURNS && !rivals.every(hasHadShare);
}

const forgetful = detective({
  ...easyHabits,
  openCards: (sight) => easyHabits.openCards({ ...sight, events: remembered(sight) }),
});

/** Plays as `easy` does, from notes with gaps in them, and checks an early solution over again. */
export const beginner: Bot<Cluedo> = {
  choose(sight, random) {
    const legal = isShy(sight) ? sight.legal.filter(({ type }) => type !== "accuse") : sight.legal;
    return forgetful.choose({ ...sight, legal }, random);
  },
};

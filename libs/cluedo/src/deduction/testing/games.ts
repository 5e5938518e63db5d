import { pick, range, redactAll, seededRandom, selfPlay, writeRecord } from "@parlour/engine";
import type { Bot, Viewer } from "@parlour/engine";
import { offered } from "../../bots/sight";
import { cardsOf, type Card, type Room, type Suspect, type Weapon } from "../../cards";
import { cluedo } from "../../game";
import type { Cluedo, CluedoEvent, CluedoOptions } from "../../types";

/** Plays any legal command, own cards and idle turns included, and now and then accuses blindly. */
export const erratic: Bot<Cluedo> = {
  choose(sight, random) {
    const accusations = offered(sight, "accuse");
    if (accusations.length > 0 && random(25) === 0) return pick(accusations, random);
    const rooms = offered(sight, "move").filter(({ to }) => typeof to === "string");
    const others = sight.legal.filter(({ type }) => type !== "accuse");
    return pick(rooms.length > 0 ? rooms : others, random);
  },
};

export function played(
  bots: readonly Bot<Cluedo>[],
  seed: number,
  options: CluedoOptions = cluedo.defaults,
) {
  const { events, state } = selfPlay(cluedo, options, bots, seededRandom(seed));
  const setup = { options, seats: bots.length };
  const { hands, spares, envelope } = state.context;
  const seats = bots.map(() => ({ name: "Bot" }));
  return {
    events,
    setup,
    winners: state.context.winners,
    record: writeRecord<Cluedo>("cluedo", options, seats, events),
    deal: [
      ...hands,
      ...(spares.length > 0 ? [spares] : []),
      envelope ? cardsOf(envelope) : [],
    ] as Card[][],
    seenBy: (viewer: Viewer) => redactAll(cluedo, setup, events, viewer),
  };
}

export function tableOf(seats: number, bot: Bot<Cluedo>) {
  return range(seats).map(() => bot);
}

const HAND: Card[] = ["scarlett", "mustard", "candlestick", "dagger", "kitchen", "ballroom"];
const HIDDEN = HAND.map(() => null);

/** The deal of a game of three as seat 0 sees it. */
export const DEALT: CluedoEvent = {
  type: "dealt",
  pawns: ["scarlett", "mustard", "white"],
  hands: [HAND, HIDDEN, HIDDEN],
  envelope: null,
  weapons: {
    candlestick: "kitchen",
    dagger: "ballroom",
    pipe: "hall",
    revolver: "study",
    rope: "lounge",
    wrench: "dining",
  },
};

/** A suggestion in a game of three, with the passes before its refuter, if it has one. */
export function asks(
  seat: number,
  [suspect, weapon, room]: [Suspect, Weapon, Room],
  refuter: number | null,
  card: Card | null = null,
) {
  const events: CluedoEvent[] = [{ type: "suggested", seat, suspect, weapon, room }];
  for (const other of [(seat + 1) % 3, (seat + 2) % 3]) {
    if (other === refuter) return [...events, { type: "refuted", seat: other, card } as const];
    events.push({ type: "passed", seat: other });
  }
  return events;
}

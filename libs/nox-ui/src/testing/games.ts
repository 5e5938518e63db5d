import { foldStates, range, redactAll, seededRandom, selfPlay } from "@parlour/engine";
import { nox } from "@parlour/nox";

const NAMES = ["Анна", "Boris", "Clara", "Dmitri", "Edith", "Felix"];

/** The last moment of these whole events, as one viewer saw them. */
export function momentOf(whole, seats, viewer) {
  const setup = { options: nox.defaults, seats };
  const events = viewer === "all" ? whole : redactAll(nox, setup, whole, viewer);
  return {
    events,
    states: foldStates(nox, setup, events),
    at: events.length,
    viewer,
    seats: NAMES.slice(0, seats).map((name) => ({ name })),
  };
}

export function playedGame(seats, seed) {
  const bots = range(seats).map(() => nox.bots.easy);
  return selfPlay(nox, nox.defaults, bots, seededRandom(seed)).events;
}

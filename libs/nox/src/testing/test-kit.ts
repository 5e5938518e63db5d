import { range, shuffled, type Random, type Viewer } from "@parlour/engine";
import type { TestKit } from "@parlour/engine/testing";
import { deckWithout, NUMBERS } from "../cards";
import type { Nox, NoxEvent } from "../types";

export const testKit: TestKit<Nox> = {
  commands: NUMBERS.flatMap((card) =>
    range(7).flatMap((row) =>
      [null, ...NUMBERS].map((onto) => ({ type: "play", card, row, onto })),
    ),
  ),
  invariant({ hands, rows, deck }) {
    const out = [...hands.flat(), ...rows.flat(2)];
    const copies = NUMBERS.map((number) => out.filter((card) => card === number).length);
    return deck >= 0 && out.length + deck === 90 && Math.max(...copies) <= 6;
  },
  twin,
  search: {
    options: { roundLimit: true },
    phases: ["play", "draw", "score"],
    key: ({ context }) => [context.rounds.length, context.rows.map((row) => row.length)],
  },
};

/** In each round, deals anew the cards that other seats got and never played. */
function twin(original: readonly NoxEvent[], viewer: Viewer, random: Random) {
  const events = structuredClone(original);
  const rounds = [];
  for (const event of events) {
    if (event.type === "dealt") {
      const held = event.hands.flatMap((hand, seat) =>
        hand.map((card, place) => ({ seat, card, change: (other) => (hand[place] = other) })),
      );
      rounds.push({ held, played: [] });
    }
    const { held, played } = rounds.at(-1);
    const { type, seat, card } = event;
    if (type === "drew") held.push({ seat, card, change: (other) => (event.card = other) });
    if (type === "played") {
      held.splice(
        held.findIndex((slot) => slot.seat === seat && slot.card === card),
        1,
      );
      played.push(card);
    }
  }
  for (const { held, played } of rounds) {
    const own = held.filter(({ seat }) => seat === viewer).map(({ card }) => card);
    const unseen = shuffled(deckWithout([...played, ...own]), random);
    for (const { seat, change } of held) if (seat !== viewer) change(unseen.pop());
  }
  return events;
}

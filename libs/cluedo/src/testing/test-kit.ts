import { pick, shuffled, type Random, type Viewer } from "@parlour/engine";
import type { TestKit } from "@parlour/engine/testing";
import { CORRIDOR, isRoom } from "../board";
import { CARDS, cardsOf, kindOf, ROOMS, SUSPECTS, WEAPONS } from "../cards";
import { CLUEDO_DEFAULTS } from "../settings";
import { askedSeat, cardsToShow, holderOf, moverPlace } from "../turn";
import type { Cluedo, CluedoEvent } from "../types";

const pairs = SUSPECTS.flatMap((suspect) => WEAPONS.map((weapon) => ({ suspect, weapon })));

export const testKit: TestKit<Cluedo> = {
  commands: [
    ...["roll", "takePassage", "endTurn"].map((type) => ({ type })),
    ...["nameCard", "refute"].flatMap((type) => CARDS.map((card) => ({ type, card }))),
    ...[...CORRIDOR, ...ROOMS, [0, 0], [-1, 99]].map((to) => ({ type: "move", to })),
    ...pairs.map((pair) => ({ type: "suggest", ...pair })),
    ...pairs.flatMap((pair) => ROOMS.map((room) => ({ type: "accuse", ...pair, room }))),
  ],
  rashCommands: ["accuse"],
  invariant: ({ hands, spares, envelope }) =>
    [...hands.flat(), ...spares, ...cardsOf(envelope)].sort().join() === CARDS.toSorted().join(),
  twin,
  search: {
    options: CLUEDO_DEFAULTS,
    seats: [2, 3],
    phases: ["roll", "move", "suggest", "refute", "peek", "accuse"],
    key: ({ value, context }) => [
      value === "move" && context.dice[0] + context.dice[1],
      value === "roll" && isRoom(moverPlace(context)),
      context.out.length,
      context.suggestion?.passed.length,
      value === "suggest" && holderOf(context, moverPlace(context)) === askedSeat(context),
      value === "refute" && cardsToShow(context, askedSeat(context)).length > 0,
    ],
  },
};

/** Swaps two cards that the viewer has not seen, and changes the cards shown to others. */
function twin(original: readonly CluedoEvent[], viewer: Viewer, random: Random) {
  const events = structuredClone(original);
  const [dealt] = events;
  const sawEnvelope = events.some(({ type, seat }) => type === "accused" && seat === viewer);
  const hidden = [
    ...dealt.hands.filter((_, seat) => seat !== viewer).flat(),
    ...(dealt.spares ?? []).filter(
      (card) => !events.some((e) => e.type === "peeked" && e.seat === viewer && e.card === card),
    ),
    ...(sawEnvelope ? [] : cardsOf(dealt.envelope)),
  ];
  const [one, other] = shuffled(hidden, random);
  const swap = (card) => (card === one ? other : card === other ? one : card);
  if (cardsOf(dealt.envelope).every((card) => kindOf(swap(card)) === kindOf(card))) {
    dealt.hands = dealt.hands.map((hand) => hand.map(swap));
    if (dealt.spares) dealt.spares = dealt.spares.map(swap);
    for (const event of events) if (event.type === "peeked") event.card = swap(event.card);
    for (const card of cardsOf(dealt.envelope)) dealt.envelope[kindOf(card)] = swap(card);
  }

  let suggestion;
  for (const event of events) {
    if (event.type === "suggested") suggestion = event;
    if (event.type !== "refuted" || event.seat === viewer || suggestion.seat === viewer) continue;
    const held = cardsOf(suggestion).filter((card) => dealt.hands[event.seat].includes(card));
    if (held.length > 0) event.card = pick(held, random);
  }
  return events;
}

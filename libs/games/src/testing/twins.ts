import { cardsOf, kindOf, type CluedoEvent } from "@parlour/cluedo";
import { pick, shuffled, type Random, type Viewer } from "@parlour/engine";
import { deckWithout, type NoxEvent } from "@parlour/nox";

/**
 * Each game's way to change only what the rules keep from a viewer. It is written from the rules and
 * not from the redaction, which it tests. The result may be illegal, and is then to be tried again.
 */
export const TWINS = { cluedo: cluedoTwin, nox: noxTwin };

/** Swaps two cards that the viewer does not hold, and changes the cards shown to others. */
function cluedoTwin(original: readonly CluedoEvent[], viewer: Viewer, random: Random) {
  const events = structuredClone(original);
  const [dealt] = events;
  const sawEnvelope = events.some(({ type, seat }) => type === "accused" && seat === viewer);
  const hidden = [
    ...dealt.hands.filter((_, seat) => seat !== viewer).flat(),
    ...(sawEnvelope ? [] : cardsOf(dealt.envelope)),
  ];
  const [one, other] = shuffled(hidden, random);
  const swap = (card) => (card === one ? other : card === other ? one : card);
  if (cardsOf(dealt.envelope).every((card) => kindOf(swap(card)) === kindOf(card))) {
    dealt.hands = dealt.hands.map((hand) => hand.map(swap));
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

/** In each round, deals anew the cards that other seats got and never played. */
function noxTwin(original: readonly NoxEvent[], viewer: Viewer, random: Random) {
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

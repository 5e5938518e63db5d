import { itemAt, shuffled, type Random, type Seat } from "@parlour/engine";
import { deckWithout, HAND_SIZE, type Card } from "./cards";
import type { NoxEvent } from "./types";

/** Whole events in which the others hold any cards that `seat` has not seen, in every round. */
export function redeal(events: readonly NoxEvent[], seat: Seat, random: Random): NoxEvent[] {
  const starts = events.flatMap(({ type }, index) => (type === "dealt" ? [index] : []));
  return starts.flatMap((start, round) =>
    redealRound(events.slice(start, starts[round + 1]), seat, random),
  );
}

/** Deals the hands as they are at the end, and plays the round backwards to find how they began. */
function redealRound(round: readonly NoxEvent[], seat: Seat, random: Random): NoxEvent[] {
  const [dealt] = round;
  if (dealt?.type !== "dealt") return [];
  const seen = [...itemAt(dealt.hands, seat)];
  const sizes = dealt.hands.map(() => HAND_SIZE);
  for (const event of round) {
    if (event.type !== "played" && event.type !== "drew") continue;
    const isDraw = event.type === "drew";
    sizes[event.seat] = itemAt(sizes, event.seat) + (isDraw ? 1 : -1);
    // Its own cards count as it draws them, and the others' as they are played.
    if (isDraw === (event.seat === seat)) seen.push(event.card);
  }
  const unseen = shuffled(deckWithout(seen), random);
  const hands: Card[][] = sizes.map((size, holder) => unseen.splice(0, holder === seat ? 0 : size));

  const undo = (event: NoxEvent): NoxEvent => {
    if (event.type === "dealt") {
      const first = hands.map((hand) => shuffled(hand, random));
      return {
        ...event,
        hands: event.hands.map((own, at) => (at === seat ? own : itemAt(first, at))),
      };
    }
    if (!("seat" in event) || event.seat === seat) return event;
    const hand = itemAt(hands, event.seat);
    if (event.type === "drew")
      return { ...event, card: itemAt(hand.splice(random(hand.length), 1), 0) };
    hand.push(event.card);
    return event;
  };
  return round.toReversed().map(undo).reverse();
}

import { itemAt, pick, shuffled, type Random, type Seat } from "@parlour/engine";
import { cardsOf, type Card, type Room, type Suspect, type Weapon } from "./cards";
import { cardsIn } from "./deduction/card-sets";
import { drawDeal } from "./deduction/draw";
import { factsFrom } from "./deduction/facts";
import { envelopeOf } from "./deduction/holdings";
import type { CluedoEvent, EventOf } from "./types";

/** Whole events under another deal: any that fits what `seat` saw, each as likely as another. */
export function redeal(events: readonly CluedoEvent[], seat: Seat, random: Random): CluedoEvent[] {
  const [first] = events;
  if (first?.type !== "dealt") return [];
  const dealt = dealAgain(first, events, seat, random);
  const looks = dealt.hands.map(() => 0);
  let asker: Seat = 0;
  let asked: readonly Card[] = [];

  return events.map((event) => {
    switch (event.type) {
      case "dealt":
        return dealt;
      case "suggested":
        asker = event.seat;
        asked = cardsOf(event);
        return event;
      case "refuted": {
        if (seat === asker || seat === event.seat) return event;
        const held = asked.filter((card) => itemAt(dealt.hands, event.seat).includes(card));
        return { ...event, card: pick(held, random) };
      }
      case "peeked": {
        const place = itemAt(looks, event.seat);
        looks[event.seat] = place + 1;
        return { ...event, card: itemAt(dealt.spares ?? [], place) };
      }
      default:
        return event;
    }
  });
}

function dealAgain(
  dealt: EventOf<"dealt">,
  events: readonly CluedoEvent[],
  seat: Seat,
  random: Random,
): EventOf<"dealt"> {
  // A whole event does not say that an accuser sees the envelope.
  const known = events.map((event) =>
    event.type === "accused" && dealt.envelope ? { ...event, envelope: dealt.envelope } : event,
  );
  const deal = drawDeal(factsFrom(known, seat), random).map(cardsIn);
  const [suspect, weapon, room] = envelopeOf(deal) as [Suspect, Weapon, Room];
  const hands = dealt.hands.map((hand, holder) =>
    holder === seat ? hand : shuffled(itemAt(deal, holder), random),
  );
  const again = { ...dealt, hands, envelope: { suspect, weapon, room } };
  if (!dealt.spares?.length) return again;

  // The spares that it looked at keep their places at the start of the row.
  const looks = events.filter((event) => event.type === "peeked" && event.seat === seat);
  const seen = dealt.spares.slice(0, looks.length);
  const unseen = itemAt(deal, hands.length).filter((card) => !seen.includes(card));
  return { ...again, spares: [...seen, ...shuffled(unseen, random)] };
}

import { itemAt, sameItems, type Violation } from "@parlour/engine";
import { colourOf, DECK_SIZE, deckWithout, HAND_SIZE } from "./cards";
import { starter, unseenCards } from "./round";
import { rowScore, topsOf } from "./rows";
import { leaders } from "./scoring";
import type { EventOf, NoxCode, NoxContext, NoxEvent, NoxState } from "./types";

type CheckResult = Violation<NoxCode> | undefined;

export function check(state: NoxState, event: NoxEvent): CheckResult {
  const { context } = state;
  // The chart's guards read the row and the points, so their shape is judged before it is asked.
  if (event.type === "played" && event.row >= context.seats) {
    return { code: "no-such-row", message: `There is no row ${event.row}.` };
  }
  if (event.type === "scored" && event.points.length !== context.seats) {
    return { code: "wrong-points", message: "Each seat gets one score a round." };
  }
  if (!state.can(event)) {
    const message = `"${event.type}" cannot come in the phase "${state.value}".`;
    return { code: "wrong-phase", message };
  }
  if ("seat" in event && event.seat !== context.turn) {
    const message = `Seat ${event.seat} acts out of turn: seat ${context.turn} is awaited.`;
    return { code: "out-of-turn", message };
  }

  switch (event.type) {
    case "dealt":
      return checkDeal(context, event);
    case "played":
      return checkPlay(context, event);
    case "drew":
      if (event.card !== null && unseenCards(context).includes(event.card)) return undefined;
      return { code: "card-not-in-deck", message: "All six cards of that number are already out." };
    case "scored": {
      const points = context.rows.map(rowScore);
      if (sameItems(event.points, points)) return undefined;
      return { code: "wrong-points", message: `The rows score ${points.join(", ")}.` };
    }
    case "ended":
      if (sameItems(event.winners, leaders(context.totals))) return undefined;
      return { code: "wrong-winners", message: "The highest total wins, and equals share it." };
  }
}

function checkDeal(context: NoxContext, { first, hands }: EventOf<"dealt">): CheckResult {
  if (first !== starter(context)) {
    return { code: "bad-deal", message: `Seat ${starter(context)} starts this round.` };
  }
  if (hands.length !== context.seats || hands.some((hand) => hand.length !== HAND_SIZE)) {
    return { code: "bad-deal", message: `Each seat is dealt ${HAND_SIZE} cards.` };
  }
  if (deckWithout(hands.flat()).length !== DECK_SIZE - context.seats * HAND_SIZE) {
    return { code: "bad-deal", message: "There are only six cards of each number." };
  }
  return undefined;
}

function checkPlay({ hands, rows }: NoxContext, event: EventOf<"played">): CheckResult {
  const { seat, card, row, onto } = event;
  if (!itemAt(hands, seat).includes(card)) {
    return { code: "card-not-held", message: `The hand has no ${card}.` };
  }
  if (onto === null) return undefined;
  if (!topsOf(itemAt(rows, row)).includes(onto)) {
    return { code: "no-such-stack", message: `No stack in that row shows ${onto}.` };
  }
  if (colourOf(card) !== colourOf(onto)) {
    const message = `A card covers only its own colour: not ${colourOf(card)} on ${colourOf(onto)}.`;
    return { code: "other-colour", message };
  }
  return undefined;
}

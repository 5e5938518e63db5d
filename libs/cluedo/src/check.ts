import { sameItems, type Seat } from "@parlour/engine";
import { passageFrom } from "./board";
import { CARDS, cardsNamedBy, cardsOf, handSizes, SUSPECTS, WEAPONS, type Triple } from "./cards";
import { checkWalk } from "./moves";
import { checkPeek, spareCount, whyNoPeek } from "./spares";
import { askedSeat, cardsToShow, holderOf, moverPlace } from "./turn";
import type {
  CheckResult,
  CluedoContext,
  CluedoEvent,
  CluedoRuleCode,
  CluedoState,
  EventOf,
} from "./types";

export function check(state: CluedoState, event: CluedoEvent): CheckResult {
  return checkPhase(state, event) ?? checkSeat(state, event) ?? checkRule(state, event);
}

export function isSolution({ envelope }: CluedoContext, triple: Triple): boolean {
  return envelope !== null && sameItems(cardsOf(envelope), cardsOf(triple));
}

export function dueSeat({ value, context }: CluedoState): Seat {
  return value === "refute" ? askedSeat(context) : context.turn;
}

export function dueWinners({ value, context }: CluedoState): Seat[] {
  return value === "solved" ? [context.turn] : [];
}

function checkPhase(state: CluedoState, event: CluedoEvent): CheckResult {
  if (state.can(event)) return undefined;
  if (event.type === "peeked") return { code: "no-peek", message: whyNoPeek(state, event) };
  if (state.value === "peek") {
    return {
      code: "must-peek",
      message: "A player whose suggestion was not refuted must look at the next spare.",
    };
  }
  if (state.value === "roll" && event.type === "tookPassage") {
    return { code: "no-passage", message: "Only the four corner rooms have a secret passage." };
  }
  if (state.value === "roll" && event.type === "suggested") {
    return {
      code: "wrong-phase",
      message: "A suggestion needs a room that was just entered, or carried to.",
    };
  }
  return {
    code: "wrong-phase",
    message: `"${event.type}" cannot come in the phase "${state.value}".`,
  };
}

function checkSeat(state: CluedoState, event: CluedoEvent): CheckResult {
  const due = dueSeat(state);
  if (!("seat" in event) || event.seat === due) return undefined;
  return {
    code: "out-of-turn",
    message: `Seat ${event.seat} acts out of turn: seat ${due} is awaited.`,
  };
}

function checkRule(state: CluedoState, event: CluedoEvent): CheckResult {
  const { context } = state;
  const unless = (holds: boolean, code: CluedoRuleCode, message: string): CheckResult =>
    holds ? undefined : { code, message };

  switch (event.type) {
    case "dealt":
      return checkDeal(context, event);
    case "clueDrawn":
      return unless(
        context.cluesLeft.includes(event.clue),
        "clue-repeated",
        "That clue has been drawn since the last shuffle.",
      );
    case "revealed":
      return (
        unless(
          context.clue !== null && cardsNamedBy(context.clue).includes(event.card),
          "wrong-clue-card",
          "The clue does not name that card.",
        ) ??
        unless(
          event.holder === holderOf(context, event.card),
          "wrong-holder",
          "The card's true holder must reveal it.",
        )
      );
    case "moved":
      return checkWalk(context, event.path);
    case "tookPassage":
      return unless(
        event.to === passageFrom(moverPlace(context)),
        "no-passage",
        `The passage does not lead to the ${event.to}.`,
      );
    case "suggested":
      return unless(
        event.room === moverPlace(context),
        "wrong-room",
        "A suggestion names the room that its maker is in.",
      );
    case "passed":
      return unless(
        cardsToShow(context, event.seat).length === 0,
        "must-refute",
        "Whoever holds a suggested card must show one.",
      );
    case "peeked":
      return checkPeek(context, event);
    case "refuted":
      return (
        unless(
          context.suggestion !== null &&
            cardsOf(context.suggestion).some((card) => card === event.card),
          "card-not-asked",
          "Only one of the three suggested cards can be shown.",
        ) ??
        unless(
          cardsToShow(context, event.seat).some((card) => card === event.card),
          "card-not-held",
          "Only a card in one's own hand can be shown.",
        )
      );
    case "accused":
      return unless(
        event.correct === isSolution(context, event),
        "wrong-verdict",
        "The verdict does not match the envelope.",
      );
    case "ended":
      return unless(
        sameItems(event.winners, dueWinners(state)),
        "wrong-winners",
        "Only a correct accuser wins.",
      );
    case "rolled":
    case "turnEnded":
      return undefined;
  }
}

function checkDeal({ seats }: CluedoContext, event: EventOf<"dealt">): CheckResult {
  const { pawns, hands, spares = [], envelope, weapons } = event;
  const inOrder = SUSPECTS.filter((suspect) => pawns.includes(suspect));
  if (pawns.length !== seats || !sameItems(pawns, inOrder)) {
    return {
      code: "bad-deal",
      message: "Each seat needs a suspect of its own, in the suspects' order.",
    };
  }
  const sizes = hands.map((hand) => hand.length);
  if (!sameItems(sizes, handSizes(seats))) {
    return {
      code: "bad-deal",
      message: `The hands must hold ${handSizes(seats).join(", ")} cards.`,
    };
  }
  if (spares.length !== spareCount(seats)) {
    return { code: "bad-deal", message: "A game for two has four spares, and no other has any." };
  }
  const dealt = [...hands.flat(), ...spares, ...(envelope ? cardsOf(envelope) : [])];
  if (!CARDS.every((card) => dealt.includes(card))) {
    return { code: "bad-deal", message: "Each card must be dealt exactly once." };
  }
  if (new Set(Object.values(weapons)).size !== WEAPONS.length) {
    return { code: "bad-deal", message: "The weapons must start in six different rooms." };
  }
  return undefined;
}

import type { Viewer } from "@parlour/engine";
import { tripleOf } from "./cards";
import type { CluedoEvent, CluedoState } from "./types";

/** Copies named fields only, so that a field added to an event stays secret until it is listed. */
export function redact({ context }: CluedoState, event: CluedoEvent, viewer: Viewer): CluedoEvent {
  switch (event.type) {
    case "dealt": {
      const hands = event.hands.map((hand, seat) =>
        seat === viewer ? hand : hand.map(() => null),
      );
      const row = event.spares && { spares: event.spares.map(() => null) };
      return {
        type: "dealt",
        pawns: event.pawns,
        hands,
        ...row,
        envelope: null,
        weapons: event.weapons,
      };
    }
    case "rolled":
      return { type: "rolled", seat: event.seat, dice: event.dice };
    case "clueDrawn":
      return { type: "clueDrawn", seat: event.seat, clue: event.clue };
    case "revealed":
      return { type: "revealed", card: event.card, holder: event.holder };
    case "moved":
      return { type: "moved", seat: event.seat, path: event.path };
    case "tookPassage":
      return { type: "tookPassage", seat: event.seat, to: event.to };
    case "suggested":
      return { type: "suggested", seat: event.seat, ...tripleOf(event) };
    case "peeked":
      return { type: "peeked", seat: event.seat, card: viewer === event.seat ? event.card : null };
    case "refuted": {
      const sees = viewer === event.seat || viewer === context.turn;
      return { type: "refuted", seat: event.seat, card: sees ? event.card : null };
    }
    case "accused": {
      const { seat, correct } = event;
      const seen = { type: "accused", seat, ...tripleOf(event), correct } as const;
      const opens = viewer === seat && !correct;
      return opens && context.envelope ? { ...seen, envelope: tripleOf(context.envelope) } : seen;
    }
    case "passed":
    case "turnEnded":
      return { type: event.type, seat: event.seat };
    case "ended":
      return { type: "ended", winners: event.winners };
  }
}

import { itemAt, pick, range, shuffled } from "@parlour/engine";
import type { Random, Rules, Seat, Viewer } from "@parlour/engine";
import { colourOf, deckWithout, HAND_SIZE, type Card } from "./cards";
import { noxChart } from "./chart";
import { check } from "./check";
import { starter, unseenCards } from "./round";
import { rowScore, topsOf } from "./rows";
import { leaders } from "./scoring";
import type { Nox, NoxCommand, NoxEvent, NoxOptions, NoxState } from "./types";

export const NOX_SEATS = { min: 2, max: 6 } as const;
export const NOX_DEFAULTS: NoxOptions = { roundLimit: false };

function follow({ value, context }: NoxState, random: Random): NoxEvent | undefined {
  switch (value) {
    case "deal": {
      const deck = shuffled(deckWithout([]), random);
      const hands = range(context.seats).map(() => deck.splice(0, HAND_SIZE));
      return { type: "dealt", first: starter(context), hands };
    }
    case "draw":
      return { type: "drew", seat: context.turn, card: pick(unseenCards(context), random) };
    case "score":
      return { type: "scored", points: context.rows.map(rowScore) };
    case "result":
      return { type: "ended", winners: leaders(context.totals) };
    default:
      return undefined;
  }
}

function awaited(state: NoxState): Seat | null {
  return state.hasTag("decision") ? state.context.turn : null;
}

function legal(state: NoxState, seat: Seat): NoxCommand[] {
  if (awaited(state) !== seat) return [];
  const { hands, rows } = state.context;
  const cards = [...new Set(itemAt(hands, seat))].filter((card) => card !== null);
  return cards.flatMap((card) =>
    rows.flatMap((stacks, row) => {
      const coverable = topsOf(stacks).filter((top) => colourOf(top) === colourOf(card));
      return [null, ...coverable].map((onto): NoxCommand => ({ type: "play", card, row, onto }));
    }),
  );
}

/** Copies named fields only, so that a field added to an event stays secret until it is listed. */
function redact(_state: NoxState, event: NoxEvent, viewer: Viewer): NoxEvent {
  switch (event.type) {
    case "dealt": {
      const hands = event.hands.map((hand, seat) =>
        seat === viewer ? hand : hand.map(() => null),
      );
      return { type: "dealt", first: event.first, hands };
    }
    case "played":
      return {
        type: "played",
        seat: event.seat,
        card: event.card,
        row: event.row,
        onto: event.onto,
      };
    case "drew":
      return { type: "drew", seat: event.seat, card: event.seat === viewer ? event.card : null };
    case "scored":
      return { type: "scored", points: event.points };
    case "ended":
      return { type: "ended", winners: event.winners };
  }
}

export const noxRules: Rules<Nox> = {
  chart: noxChart,
  decide: (_state, seat, { card, row, onto }) => ({ type: "played", seat, card, row, onto }),
  follow,
  check,
  redact,
  legal,
  awaited,
  onTurn: ({ context }) => context.turn,
  endsTurn: () => true,
  isOut: () => false,
  winners: ({ context }) => context.winners,
};

export interface NoxPosition {
  readonly totals: readonly number[];
  /** Each seat's top cards, rising. */
  readonly rows: readonly (readonly Card[])[];
}

export function noxPosition({ context }: NoxState): NoxPosition {
  const rows = context.rows.map((row) => topsOf(row).sort((left, right) => left - right));
  return { totals: context.totals, rows };
}

import { itemAt, pick, range, shuffled } from "@parlour/engine";
import type { Random, Rules, Seat, Violation } from "@parlour/engine";
import { isRoom, passageFrom, samePlace } from "./board";
import { CARDS, cardsNamedBy, cardsOf, ROOMS, SUSPECTS, tripleOf, WEAPONS } from "./cards";
import type { Room, Triple, Weapon } from "./cards";
import { cluedoChart } from "./chart";
import { check, dueSeat, dueWinners, isSolution } from "./check";
import { legalWalks } from "./moves";
import { redact } from "./redact";
import { nextSpare, spareCount } from "./spares";
import { askedSeat, cardsToShow, holderOf, moverPlace } from "./turn";
import type {
  Cluedo,
  CluedoCode,
  CluedoCommand,
  CluedoContext,
  CluedoEvent,
  CluedoState,
} from "./types";
import { endOf } from "./walks";

function decide(
  state: CluedoState,
  seat: Seat,
  command: CluedoCommand,
  random: Random,
): CluedoEvent | Violation<CluedoCode> {
  const { context } = state;
  const place = moverPlace(context);

  switch (command.type) {
    case "roll":
      return { type: "rolled", seat, dice: [1 + random(6), 1 + random(6)] };
    case "nameCard":
      return { type: "revealed", card: command.card, holder: holderOf(context, command.card) };
    case "move": {
      if (!state.can({ type: "moved", seat, path: [] })) {
        return { code: "wrong-phase", message: "A move follows a roll of the dice." };
      }
      const path = legalWalks(context).find((walk) => samePlace(endOf(walk), command.to));
      if (!path) return { code: "unreachable", message: "This roll cannot end there." };
      return { type: "moved", seat, path };
    }
    case "takePassage": {
      const to = passageFrom(place);
      if (!to) return { code: "no-passage", message: "There is no secret passage here." };
      return { type: "tookPassage", seat, to };
    }
    case "suggest": {
      if (!isRoom(place)) return { code: "wrong-phase", message: "A suggestion needs a room." };
      const { suspect, weapon } = command;
      return { type: "suggested", seat, suspect, weapon, room: place };
    }
    case "refute":
      return { type: "refuted", seat, card: command.card };
    case "accuse":
      return { type: "accused", seat, ...tripleOf(command), correct: isSolution(context, command) };
    case "endTurn":
      return { type: "turnEnded", seat };
  }
}

function follow(state: CluedoState, random: Random): CluedoEvent | undefined {
  const { context } = state;
  const seat = context.turn;

  switch (state.value) {
    case "deal":
      return deal(context, random);
    case "clue":
      return { type: "clueDrawn", seat, clue: pick(context.cluesLeft, random) };
    case "reveal": {
      const card = itemAt(context.clue ? cardsNamedBy(context.clue) : [], 0);
      return { type: "revealed", card, holder: holderOf(context, card) };
    }
    case "move":
      return legalWalks(context).length > 0 ? undefined : { type: "moved", seat, path: [] };
    case "refute": {
      // A holder is asked even with one card to show: an instant answer would give that away.
      const asked = askedSeat(context);
      return cardsToShow(context, asked).length > 0 ? undefined : { type: "passed", seat: asked };
    }
    case "peek":
      return { type: "peeked", seat, card: itemAt(context.spares, nextSpare(context, seat) ?? 0) };
    case "solved":
    case "unsolved":
      return { type: "ended", winners: dueWinners(state) };
    default:
      return undefined;
  }
}

function deal({ seats, suspects }: CluedoContext, random: Random): CluedoEvent {
  const chosen = suspects.length > 0 ? suspects : shuffled(SUSPECTS, random).slice(0, seats);
  const envelope = {
    suspect: pick(SUSPECTS, random),
    weapon: pick(WEAPONS, random),
    room: pick(ROOMS, random),
  };
  const deck = shuffled(
    CARDS.filter((card) => !cardsOf(envelope).includes(card)),
    random,
  );
  const spares = deck.splice(0, spareCount(seats));
  const rooms = shuffled(ROOMS, random);
  const weapons = WEAPONS.map((weapon, index) => [weapon, itemAt(rooms, index)]);
  return {
    type: "dealt",
    pawns: SUSPECTS.filter((suspect) => chosen.includes(suspect)),
    hands: range(seats).map((seat) => deck.filter((_, index) => index % seats === seat)),
    ...(spares.length > 0 && { spares }),
    envelope,
    weapons: Object.fromEntries(weapons) as Record<Weapon, Room>,
  };
}

const SUGGESTIONS = SUSPECTS.flatMap((suspect) =>
  WEAPONS.map((weapon) => ({ type: "suggest", suspect, weapon }) as const),
);
const ACCUSATIONS = SUGGESTIONS.flatMap(({ suspect, weapon }) =>
  ROOMS.map((room) => ({ type: "accuse", suspect, weapon, room }) as const),
);

// The chart is asked with sample events: whether it takes one never depends on these values.
const ANY: Triple = { suspect: "plum", weapon: "rope", room: "hall" };

function awaited(state: CluedoState): Seat | null {
  return state.hasTag("decision") ? dueSeat(state) : null;
}

function legal(state: CluedoState, seat: Seat): CluedoCommand[] {
  if (awaited(state) !== seat) return [];
  const { context } = state;
  const commands: CluedoCommand[] = [];

  if (state.can({ type: "rolled", seat, dice: [2, 2] })) commands.push({ type: "roll" });
  if (state.can({ type: "tookPassage", seat, to: ANY.room })) {
    commands.push({ type: "takePassage" });
  }
  if (context.clue && state.can({ type: "revealed", card: ANY.room, holder: null })) {
    for (const card of cardsNamedBy(context.clue)) commands.push({ type: "nameCard", card });
  }
  if (state.can({ type: "moved", seat, path: [] })) {
    for (const walk of legalWalks(context)) commands.push({ type: "move", to: endOf(walk) });
  }
  if (state.can({ type: "suggested", seat, ...ANY })) commands.push(...SUGGESTIONS);
  if (state.can({ type: "refuted", seat, card: null })) {
    for (const card of cardsToShow(context, seat)) commands.push({ type: "refute", card });
  }
  if (state.can({ type: "turnEnded", seat })) commands.push({ type: "endTurn" });
  if (state.can({ type: "accused", seat, ...ANY, correct: false })) commands.push(...ACCUSATIONS);
  return commands;
}

export const cluedoRules: Rules<Cluedo> = {
  chart: cluedoChart,
  decide,
  follow,
  check,
  redact,
  legal,
  awaited,
  onTurn: ({ context }) => context.turn,
  endsTurn: ({ type }) => type === "turnEnded" || type === "accused",
  isOut: ({ context }, seat) => context.out.includes(seat),
  winners: ({ context }) => context.winners,
};

export type CluedoPosition = Pick<CluedoContext, "pawns" | "weapons">;

export function cluedoPosition({ context }: CluedoState): CluedoPosition {
  return { pawns: context.pawns, weapons: context.weapons };
}

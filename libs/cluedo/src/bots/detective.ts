import { itemAt, pick, pickBest, type Bot, type Random, type Sight } from "@parlour/engine";
import { isRoom, passageFrom, type Place } from "../board";
import { kindOf, KINDS, ROOMS, type Card, type Room } from "../cards";
import type { Cluedo, CluedoCommand } from "../types";
import { stepsInto } from "../walks";
import { offered, recall, turnsEnded, type CommandOf } from "./sight";

/** What tells one plain detective from another. */
export interface Habits {
  /** The cards that its notes still allow in the envelope. */
  openCards(sight: Sight<Cluedo>): readonly Card[];
  show(sight: Sight<Cluedo>, choices: CommandOf<"refute">[], random: Random): CluedoCommand;
}

/** The way of playing that `easy` and `medium` share. */
export function detective(habits: Habits): Bot<Cluedo> {
  return {
    choose(sight, random) {
      const refutations = offered(sight, "refute");
      if (refutations.length > 0) return habits.show(sight, refutations, random);

      const open = habits.openCards(sight);
      const isOpen = (...cards: Card[]): boolean => cards.every((card) => open.includes(card));
      if (open.length === KINDS.length) {
        const accusation = offered(sight, "accuse").find(({ suspect, weapon, room }) =>
          isOpen(suspect, weapon, room),
        );
        if (accusation) return accusation;
      }

      const names = offered(sight, "nameCard").filter(({ card }) => isOpen(card));
      if (names.length > 0) return pick(names, random);

      const { context } = recall(sight);
      const place = context.pawns[itemAt(context.suspects, sight.seat)];
      const wanted = wantedRooms(open, itemAt(context.hands, sight.seat));
      const isWanted = (room: Place | undefined): boolean => isRoom(room) && wanted.includes(room);
      const wanders = hasLostPatience(sight);
      const moves = offered(sight, "move");
      if (moves.length > 0) {
        if (!wanders) return approach(moves, wanted, place, random);
        return pickBest(moves, ({ to }) => Number(isWanted(to)), random);
      }

      const startsTurn = offered(sight, "roll").length > 0;
      const suggestions = offered(sight, "suggest").filter(({ suspect, weapon }) =>
        isOpen(suspect, weapon),
      );
      if (suggestions.length > 0 && (!startsTurn || isWanted(place))) {
        return pick(suggestions, random);
      }
      if (!startsTurn) return { type: "endTurn" };
      const passage = passageFrom(place);
      const takesPassage = isWanted(passage) || (wanders && passage && random(2) === 0);
      return { type: takesPassage ? "takePassage" : "roll" };
    },
  };
}

const PATIENT_TURNS = 50;

/**
 * A wrong accuser's pawn can bar the shortest way for good, and only wandering finds another. It
 * never comes to this among `easy` and `medium` bots, as none of them accuses wrongly.
 */
function hasLostPatience({ seat, events }: Sight<Cluedo>): boolean {
  const firstOut = events.findIndex(({ type }) => type === "accused");
  return firstOut >= 0 && turnsEnded(events.slice(firstOut), seat) >= PATIENT_TURNS;
}

/** The open rooms and, once only one is open, those in its own hand too. */
function wantedRooms(open: readonly Card[], hand: readonly (Card | null)[]): Room[] {
  const isSettled = open.filter((card) => kindOf(card) === "room").length === 1;
  return ROOMS.filter((room) => open.includes(room) || (isSettled && hand.includes(room)));
}

function approach(
  moves: CommandOf<"move">[],
  wanted: readonly Room[],
  from: Place,
  random: Random,
): CluedoCommand {
  const elsewhere = (rooms: readonly Room[]): Room[] => rooms.filter((room) => room !== from);
  const goals = elsewhere(elsewhere(wanted).length > 0 ? wanted : ROOMS);
  return pickBest(
    moves,
    ({ to }) => -Math.min(...goals.map((room) => stepsInto(room, to))),
    random,
  );
}

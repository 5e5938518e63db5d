import type { Random, Seat, Violation } from "@parlour/engine";
import { isRoom, passageFrom, samePlace } from "./board";
import { tripleOf } from "./cards";
import { isSolution } from "./check";
import { legalWalks } from "./moves";
import { holderOf, moverPlace } from "./turn";
import type { CluedoCode, CluedoCommand, CluedoEvent, CluedoState } from "./types";
import { endOf } from "./walks";

export function decide(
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

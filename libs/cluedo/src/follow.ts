import { itemAt, pick, range, shuffled, type Random } from "@parlour/engine";
import { CARDS, cardsNamedBy, cardsOf, ROOMS, SUSPECTS, WEAPONS } from "./cards";
import type { Room, Weapon } from "./cards";
import { dueWinners } from "./check";
import { legalWalks } from "./moves";
import { askedSeat, cardsToShow, holderOf } from "./turn";
import type { CluedoContext, CluedoEvent, CluedoState } from "./types";

export function follow(state: CluedoState, random: Random): CluedoEvent | undefined {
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
  const rooms = shuffled(ROOMS, random);
  const weapons = WEAPONS.map((weapon, index) => [weapon, itemAt(rooms, index)]);
  return {
    type: "dealt",
    pawns: SUSPECTS.filter((suspect) => chosen.includes(suspect)),
    hands: range(seats).map((seat) => deck.filter((_, index) => index % seats === seat)),
    envelope,
    weapons: Object.fromEntries(weapons) as Record<Weapon, Room>,
  };
}

// A seating while it is being set up. Each change keeps the rest as usual as it can.
import { CARDS, MAX_HANDS, SUSPECTS, usualHandSizes } from "@parlour/cluedo";
import type { Card, Player, Seating } from "@parlour/cluedo";
import { itemAt, range, type Seat } from "@parlour/engine";

function withUsualSizes(seating: Seating): Seating {
  const sizes = usualHandSizes(seating.players.length, seating.faceUp.length);
  const players = seating.players.map((player, seat) => ({
    ...player,
    handSize: itemAt(sizes, seat),
  }));
  return { ...seating, players };
}

export function withPlayerCount(seating: Seating, count: number): Seating {
  const players = seating.players.slice(0, count);
  const free = SUSPECTS.filter((suspect) => players.every((player) => player.suspect !== suspect));
  const added = range(count - players.length).map((at): Player => ({
    name: "",
    suspect: itemAt(free, at),
    handSize: 0,
  }));
  return withUsualSizes({
    ...seating,
    players: [...players, ...added],
    you: seating.you !== null && seating.you < count ? seating.you : 0,
    faceUp: count < MAX_HANDS ? seating.faceUp : [],
  });
}

/** The last game's company, if there was one, with no cards yet. */
export function newSeating(last: Seating | undefined): Seating {
  const { players = [], you = 0 } = last ?? {};
  return withPlayerCount({ players, you, hand: [], faceUp: [] }, players.length || 4);
}

export function withPlayer(seating: Seating, seat: Seat, change: Partial<Player>): Seating {
  const player = { ...itemAt(seating.players, seat), ...change };
  return { ...seating, players: seating.players.with(seat, player) };
}

/** Whoever had that pawn takes this player's old one. */
export function withPawn(seating: Seating, seat: Seat, suspect: Player["suspect"]): Seating {
  const old = itemAt(seating.players, seat).suspect;
  const other = seating.players.findIndex((player) => player.suspect === suspect);
  const swapped = other < 0 ? seating : withPlayer(seating, other, { suspect: old });
  return withPlayer(swapped, seat, { suspect });
}

export function toggled(cards: readonly Card[], card: Card): Card[] {
  return CARDS.filter((each) => cards.includes(each) !== (each === card));
}

export function withFaceUp(seating: Seating, faceUp: readonly Card[]): Seating {
  const hand = seating.hand.filter((card) => !faceUp.includes(card));
  return withUsualSizes({ ...seating, hand, faceUp });
}

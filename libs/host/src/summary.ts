import type { Seat } from "@parlour/engine";
import { playerAudience, type Summary } from "@parlour/store";
import {
  guestSeats,
  isBotsSeat,
  isOver,
  NO_HOST,
  publicSeat,
  type PublicSeat,
  type TableState,
} from "@parlour/table";

/** What a list shows of a table. It is stored in the table's summary. */
export interface Details {
  readonly seats: readonly PublicSeat[];
  readonly winners: readonly Seat[];
  readonly dealt: boolean;
  readonly rated?: true;
}

export function summaryOf(table: string, state: TableState): Summary {
  const { seating, rules, play, status, since } = state;
  const players = guestSeats(seating).map(({ owner }) => owner);
  const hosts = seating.host === NO_HOST ? [] : [seating.host];
  const isBotsPlay = status === "playing" && seating.seats.every(isBotsSeat);
  const botsAre = players.length === 0 ? "bots" : "stand-ins";
  const sitters = seating.seats.filter(({ id, owner }) => owner !== id);
  const played = isOver(state) ? sitters.map(({ owner }) => playerAudience(owner)) : [];
  const details: Details = {
    seats: seating.seats.map(publicSeat),
    winners: play ? rules.winners(play) : [],
    dealt: play !== undefined,
    rated: seating.settings.rated,
  };
  return {
    table,
    game: seating.game,
    status,
    listed: seating.settings.listed,
    since,
    creator: seating.creator,
    players: isBotsPlay ? botsAre : "guests",
    // A waiting room that came to nothing is no game of anyone's.
    members: status === "abandoned" && !play ? [] : [...new Set([...hosts, ...players, ...played])],
    details,
  };
}

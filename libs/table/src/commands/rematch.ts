import { itemAt } from "@parlour/engine";
import { PLACEHOLDER } from "../erasure";
import type { EventOf, GuestId, Settings, TableEvent } from "../events";
import { refusal } from "../refusal";
import { isGone, isGuestSeat, seatOf, type Seating, type TableSeat } from "../seating";
import { isOver, type TableState } from "../state";
import { winsOf } from "../tally";
import { gameOf, requireSeatOrHost, tableEvents } from "./command";
import type { Caller, Outcome, World } from "./command";
import { handicapsOf } from "./handicaps";
import { freeBotName, seatIdAt, startIfReady } from "./waiting-room";

/** Names the next table in the old one's stream, so that all who ask end up at the same one. */
export function rematch(
  state: TableState,
  caller: Caller,
  replacing: string | undefined,
  world: World,
): Outcome {
  requireSeatOrHost(state, caller);
  if (!isOver(state)) throw refusal("not-over");
  if (!state.play) throw refusal("not-started");
  if (state.seating.rematch !== replacing) return [];
  return tableEvents({ type: "rematched", table: world.newTableId() });
}

/** Whether an offer is of no more use to this guest: it was closed, or the game began without them. */
export function isClosedTo(offer: TableState, old: TableState, guest: GuestId): boolean {
  if (offer.phase === "open") return false;
  const isLeftOut = seatOf(old.seating, guest) && !seatOf(offer.seating, guest);
  return !offer.play || !!isLeftOut;
}

/** The player who moves on to this place at a rematch. */
function playerFor({ seats }: Seating, place: number): TableSeat {
  return itemAt(seats, (place + seats.length - 1) % seats.length);
}

/** For the next table: the same settings, but never rated, and with each handicap at its player's new seat. */
export function settingsAgain({ seating }: TableState): Settings {
  const { settings, seats } = seating;
  const levels = seats.map((_, place) => {
    const player = playerFor(seating, place);
    return [
      seatIdAt(place + 2),
      isGone(player) ? undefined : settings.handicaps?.[player.id],
    ] as const;
  });
  return { ...settings, handicaps: handicapsOf(levels), rated: undefined };
}

/** For the next table: the old one's players one place further on, each with that place's role. */
export function seatAgain(old: TableState, caller: Caller): Outcome {
  const { seats, barred } = old.seating;
  const sat: EventOf<"sat">[] = [];
  seats.forEach(({ role }, place) => {
    const player = playerFor(old.seating, place);
    const { id: formerSeat, owner: guest, name, bot } = player;
    const seat = { type: "sat", seat: seatIdAt(place + 2), name, bot, suspect: role } as const;
    const host = guest === caller.id;
    const winsBefore = winsOf(old, player) || undefined;
    const isErased = isGuestSeat(player) && name === PLACEHOLDER && !host;
    if (isGone(player) || isErased || barred.includes(guest))
      sat.push({ ...seat, bot: "medium", name: freeBotName([...seats, ...sat]) });
    else if (isGuestSeat(player))
      sat.push({ ...seat, guest, host, formerSeat, winsBefore, reserved: host ? undefined : true });
    else sat.push({ ...seat, namedBy: player.namedBy, winsBefore });
  });
  const answering = sat.flatMap(({ seat, guest }): TableEvent[] =>
    seatOf(old.seating, guest)?.autoAnswer ? [{ type: "autoAnswer", seat, on: true }] : [],
  );
  const waiting = sat.map(({ seat, suspect, reserved }) => ({ id: seat, role: suspect, reserved }));
  return tableEvents(...sat, ...answering, ...startIfReady(gameOf(old), waiting));
}

import { distinctName } from "@parlour/engine";
import type { SeatId, TableEvent } from "../events";
import { refusal } from "../refusal";
import { guestSeats, hasLastingStandIn, isGone, seatOf, type TableSeat } from "../seating";
import { isOver, type TableState } from "../state";
import { cleanChat } from "../text";
import {
  namedSeat,
  notNow,
  requireHost,
  requireSeat,
  requireSeatOrHost,
  tableEvents,
} from "./command";
import type { Caller, Outcome, World } from "./command";

/** The one best able to be host: a person who is there, and plays for themselves. */
function heirAmong(seats: readonly TableSeat[], { awaySince }: World): TableSeat | undefined {
  const people = seats.filter(({ bot, reserved }) => !bot && !reserved);
  const playing = people.filter((seat) => !hasLastingStandIn(seat));
  const isPresent = ({ owner }: TableSeat): boolean => awaySince(owner) === null;
  return playing.find(isPresent) ?? people.find(isPresent) ?? playing[0] ?? seats[0];
}

/** Gives up the seat for good, and the host's role with it. The last one out ends the table. */
export function leave(state: TableState, caller: Caller, world: World): Outcome {
  if (isOver(state)) throw notNow(state);
  const seat = requireSeatOrHost(state, caller);
  const events: TableEvent[] = [];
  if (seat && state.phase === "open") events.push({ type: "unseated", seat: seat.id });
  else if (seat) events.push({ type: "stoodIn", seat: seat.id, cause: "left" });
  const isLastOut = state.seating.settings.rated && guestSeats(state.seating).length === 1;
  if (state.seating.host !== caller.id && !isLastOut) return tableEvents(...events);

  // An offer that only its asker had accepted goes with them.
  const isOffer = state.phase === "open" && state.seating.rematchOf !== undefined;
  const staying = guestSeats(state.seating).filter(
    (other) => other !== seat && !(isOffer && other.reserved),
  );
  const heir = heirAmong(staying, world);
  if (!heir)
    return tableEvents(...events, { type: "abandoned", cause: isOffer ? "withdrawn" : "deserted" });
  return tableEvents(...events, { type: "hostChanged", seat: heir.id, guest: heir.owner });
}

/** Removes a guest for good. In play a bot takes their seat. */
export function bar(state: TableState, caller: Caller, id: SeatId): Outcome {
  requireHost(state, caller);
  if (isOver(state)) throw notNow(state);
  const seat = namedSeat(state, id);
  if (seat.owner === caller.id) throw refusal("bad-input", "A host cannot bar themselves.");
  if (state.seating.barred.includes(seat.owner)) return [];
  const isBot = seat.owner === seat.id;
  const barring = isBot ? [] : tableEvents({ type: "barred", seat: id });
  if (state.phase === "open")
    return [...barring, ...tableEvents({ type: "unseated", seat: id, removed: true })];
  if (isBot) throw notNow(state);
  if (isGone(seat)) return barring;
  return [...barring, ...tableEvents({ type: "stoodIn", seat: id, cause: "removed" })];
}

function nameAmongOthers({ seating }: TableState, caller: Caller): string {
  const others = seating.seats.filter(({ owner }) => owner !== caller.id).map(({ name }) => name);
  return distinctName(caller.name, others);
}

export function rename(state: TableState, caller: Caller): Outcome {
  const seat = seatOf(state.seating, caller.id);
  if (!seat || isOver(state)) return [];
  const name = nameAmongOthers(state, caller);
  return name === seat.name ? [] : tableEvents({ type: "renamed", seat: seat.id, name });
}

/** Spectators write only once the game is over, so that nobody is coached or heckled. */
export function say(state: TableState, caller: Caller, text: string): Outcome {
  const { seating, phase } = state;
  const mayWriteUnseated = isOver(state) || (phase === "open" && seating.host === caller.id);
  const seat = mayWriteUnseated ? seatOf(seating, caller.id) : requireSeat(state, caller);
  const name = seat?.name ?? nameAmongOthers(state, caller);
  return tableEvents({
    type: "said",
    seat: seat?.id ?? null,
    name,
    text: cleanChat(text),
    guest: caller.id,
  });
}

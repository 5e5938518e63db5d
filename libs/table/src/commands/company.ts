import type { Guest, Time } from "@parlour/store";
import { notNow, type Draft } from "../draft";
import type { GuestId, SeatId } from "../events";
import { refusal } from "../refusal";
import { guestSeats, ownSeat } from "../seating";
import { isOver } from "../stream";
import { cleanChat, distinctName } from "../text";
import { namedSeat, requireSeat } from "./standing";

/** How long someone must be away before the others may act for them. */
export const AWAY_MS = 60_000;
export const MAX_CHAT_LINES = 5_000;

/** When a guest was last at the table, or `null` while they are. */
export type AwaySince = (guest: GuestId) => Time | null;

function requireAway(draft: Draft, awaySince: AwaySince, guest: GuestId | undefined): void {
  const since = guest === undefined ? null : awaySince(guest);
  if (since === null || draft.now - since < AWAY_MS) throw refusal("not-away");
}

/** Gives up the seat for good, and the host's role with it. The last one out ends the table. */
export function leave(draft: Draft, guest: GuestId): void {
  const { seating, phase } = draft.state;
  if (isOver(draft.state)) throw notNow(draft.state);
  const seat = seating.host === guest ? ownSeat(seating, guest) : requireSeat(draft, guest);
  if (seat && phase === "open") draft.note({ type: "unseated", seat: seat.id });
  else if (seat) draft.note({ type: "stoodIn", seat: seat.id, cause: "left" });
  if (seating.host !== guest) return;

  const staying = guestSeats(draft.state.seating);
  const heir = staying.find(({ bot, reserved, standIn }) => !bot && !reserved && !standIn);
  const host = heir ?? staying[0];
  if (host) draft.note({ type: "hostChanged", seat: host.id, guest: host.guest });
  else draft.note({ type: "abandoned", cause: "deserted" });
}

/** So that a host who has vanished cannot keep a table from starting, or paused for good. */
export function takeHost(draft: Draft, guest: GuestId, awaySince: AwaySince): void {
  const seat = requireSeat(draft, guest);
  const { host } = draft.state.seating;
  if (host === guest) return;
  requireAway(draft, awaySince, host);
  draft.note({ type: "hostChanged", seat: seat.id, guest });
}

export function handOver(draft: Draft, guest: GuestId, id: SeatId, awaySince: AwaySince): void {
  const { host, settings } = draft.state.seating;
  if (host !== guest) requireSeat(draft, guest);
  const seat = namedSeat(draft, id);
  if (seat.standIn) return;
  if (settings.turnSeconds !== null) throw refusal("has-clock");
  requireAway(draft, awaySince, seat.guest);
  draft.note({ type: "stoodIn", seat: id, cause: "away" });
}

export function reclaim(draft: Draft, guest: GuestId): void {
  const seat = requireSeat(draft, guest);
  if (seat.standIn) draft.note({ type: "returned", seat: seat.id });
}

function nameAmongOthers({ state }: Draft, guest: Guest): string {
  const others = state.seating.seats.filter((seat) => seat.guest !== guest.id);
  return distinctName(
    guest.name,
    others.map(({ name }) => name),
  );
}

export function rename(draft: Draft, guest: Guest): void {
  const seat = ownSeat(draft.state.seating, guest.id);
  if (!seat || isOver(draft.state)) return;
  const name = nameAmongOthers(draft, guest);
  if (name !== seat.name) draft.note({ type: "renamed", seat: seat.id, name });
}

/** Spectators write only once the game is over, so that nobody is coached or heckled. */
export function say(draft: Draft, guest: Guest, text: string): void {
  const { seating, chatLines } = draft.state;
  const mayWriteUnseated =
    isOver(draft.state) || (draft.state.phase === "open" && seating.host === guest.id);
  const seat = mayWriteUnseated ? ownSeat(seating, guest.id) : requireSeat(draft, guest.id);
  if (chatLines >= MAX_CHAT_LINES) throw refusal("chat-full");
  const name = seat?.name ?? nameAmongOthers(draft, guest);
  draft.note({ type: "said", seat: seat?.id ?? null, name, text: cleanChat(text) });
}

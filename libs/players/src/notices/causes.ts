// Which notices a commit puts in the outbox. Whether one is still worth sending is judged later.
import { itemAt } from "@parlour/engine";
import type { Push } from "@parlour/store";
import { awaitedOwner, deadlineOf, warningTime } from "@parlour/table";
import type { GuestId, TableState } from "@parlour/table";

/** Due whatever a node's clock says. */
export const AT_ONCE = 0;

export function awaitedGuest(state: TableState): GuestId | undefined {
  const seat = awaitedOwner(state);
  return seat === null ? undefined : itemAt(state.seating.seats, seat).owner;
}

export function isInvited({ phase, seating }: TableState, guest: GuestId): boolean {
  return phase === "open" && seating.seats.some((seat) => seat.reserved && seat.owner === guest);
}

export function pushesAfter(
  table: string,
  before: TableState | undefined,
  after: TableState,
): Push[] {
  const seq = after.version;
  const { seats, settings, rematchOf } = after.seating;
  if (after.phase === "open" && rematchOf) {
    // These belong to the old table, which always shows the latest offer, however many are made.
    return seats
      .filter(({ owner, reserved }) => reserved && !(before && isInvited(before, owner)))
      .map(({ owner }) => ({
        guest: owner,
        table: rematchOf.table,
        kind: "rematch",
        seq,
        dueAt: AT_ONCE,
      }));
  }

  const guest = awaitedGuest(after);
  if (guest === undefined) return [];
  const pushes: Push[] = [];
  // Someone who is awaited again after their own move, as after a roll, knows it.
  const isNews = !before || awaitedGuest(before) !== guest;
  if (isNews) pushes.push({ guest, table, kind: "turn", seq, dueAt: AT_ONCE });
  if (isNews || before.waitingSince !== after.waitingSince) {
    // An outage can only make it later, which shows when it falls due.
    const dueAt = warningTime(settings, deadlineOf(after, []));
    if (dueAt !== null) pushes.push({ guest, table, kind: "warning", seq, dueAt });
  }
  return pushes;
}

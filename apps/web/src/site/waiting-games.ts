import type { ListedTable } from "@parlour/api";
import { guestSeats } from "@parlour/table";

export function isWaitingForYou({ live, invited }: ListedTable): boolean {
  const isWaitingForReturn = live?.halt === "empty" && live.yourStandIn === true;
  return live?.yourMove === true || isWaitingForReturn || invited === true;
}

export function hasOtherPeople(table: ListedTable): boolean {
  return guestSeats(table).length > 1;
}

function dueAt({ live }: ListedTable): number {
  return live?.deadline ? Date.parse(live.deadline) : Number.MAX_SAFE_INTEGER;
}

/** The tables that wait for this guest: the nearest deadline first, and people before bots. */
export function waitingGames(own: readonly ListedTable[]): ListedTable[] {
  return own
    .filter(isWaitingForYou)
    .sort((a, b) => dueAt(a) - dueAt(b) || Number(hasOtherPeople(b)) - Number(hasOtherPeople(a)));
}

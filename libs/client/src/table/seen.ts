// What a table's own entries tell of how far its viewer has followed it, on whichever device.
import { itemAt } from "@parlour/engine";
import { ownSeat } from "@parlour/table";
import type { Table } from "./table";

/** The index of the last event that the viewer chose in a turn of their own, or -1. */
function lastOwnMove({ events, states, state: { rules }, view: { you } }: Table): number {
  // An answer in another's turn may have been the table's, and so proves nothing.
  return events.findLastIndex((event, index) => {
    const before = itemAt(states, index);
    return !event.standIn && rules.awaited(before) === you && rules.onTurn(before) === you;
  });
}

/** How many events a player has surely seen: the deal, or their last move with what it led to. */
export function seenUpTo(table: Table): number {
  const { states, state, events } = table;
  const move = table.view.you === null ? -1 : lastOwnMove(table);
  const next = states.findIndex((each, at) => at > move && state.rules.awaited(each) !== null);
  return next === -1 ? events.length : next;
}

/** The last entry that a player has surely read the chat up to: that of their own last line. */
export function readUpTo({ chat, view }: Table): number {
  const own = ownSeat(view)?.id;
  return chat.findLast(({ seat }) => seat === own)?.seq ?? 0;
}

import { itemAt } from "@parlour/engine";
import type { Draft } from "../draft";
import type { GuestId } from "../events";
import { refusal } from "../refusal";
import type { Seating } from "../seating";
import { isOver } from "../stream";
import { addSeat, dealIfAllAccepted, freeBotName } from "./gathering";
import { requireSeat } from "./standing";

/** Names the next table in the old one's stream, so that all who click end up at the same one. */
export function callRematch(draft: Draft, guest: GuestId, proposed: string): string {
  const { seating, play } = draft.state;
  if (seating.host !== guest) requireSeat(draft, guest);
  if (!isOver(draft.state)) throw refusal("not-over");
  if (!play) throw refusal("not-started");
  if (seating.rematch !== undefined) return seating.rematch;
  draft.note({ type: "rematched", table: proposed });
  return proposed;
}

/** Seats the old table's players one place further on, each with that place's suspect. */
export function seatAgain(draft: Draft, caller: GuestId, { seats }: Seating): void {
  seats.forEach(({ suspect }, place) => {
    const { guest, name, bot, standIn } = itemAt(seats, (place + seats.length - 1) % seats.length);
    if (standIn === "left") {
      const named = [...seats, ...draft.state.seating.seats];
      addSeat(draft, { bot: "medium", name: freeBotName(named), suspect });
    } else {
      const reserved = guest === undefined || guest === caller ? undefined : true;
      addSeat(draft, { guest, name, bot, suspect, reserved });
    }
  });
  dealIfAllAccepted(draft);
}

// The public tables at which something is going on just now, as opposed to those that are only not over.
import type { Attendance, Summary } from "@parlour/store";
import { GAMES } from "@parlour/games";
import { AWAY_MS, awaitedSeat, isBotsSeat, isGuestSeat, type GuestId } from "@parlour/table";
import { fromStore, skipDamage } from "./environment";
import type { LiveTable } from "./live-table";
import type { Tables } from "./tables";

/** How inviting a table is, or `undefined` if it is left out. */
export type Appeal = (table: LiveTable, isHere: (guest: GuestId) => boolean) => number | undefined;

/** A waiting room whose host is there, and which has room. */
export const asJoinable: Appeal = ({ state: { seating } }, isHere) =>
  isHere(seating.host) && seating.seats.length < GAMES[seating.game].seats.max ? 0 : undefined;

/** A running game of bots alone, or with a player at it. People count for more than spectators. */
export const asLively: Appeal = ({ state, presence }, isHere) => {
  const { seats } = state.seating;
  const guests = seats.filter(isGuestSeat);
  const playing = guests.filter((seat) => !isBotsSeat(seat) && isHere(seat.owner)).length;
  if (awaitedSeat(state) === null || (guests.length > 0 && playing === 0)) return undefined;
  const { watching } = presence.view();
  return playing + watching / (watching + 1);
};

/** The most inviting first, and otherwise in the order given. */
export async function byAppeal(
  tables: Tables,
  rows: readonly Summary[],
  appealOf: Appeal,
): Promise<Summary[]> {
  const { store, clock } = tables.env;
  const lately = clock.now() - AWAY_MS;
  const elsewhere = await fromStore(store.peers.attendance(rows.map(({ table }) => table)));
  const judge = async (id: string, there?: Attendance): Promise<number | undefined> => {
    const table = tables.at(id);
    await table.read();
    table.presence.hearFromPeers(there);
    return appealOf(table, (guest) => {
      const since = table.presence.lastSight(guest);
      return since === null || since > lately;
    });
  };
  const judged = await Promise.all(
    rows.map(async (row) => {
      const there = elsewhere.get(row.table);
      // A table that nobody has been near is not worth reading.
      const isNear = there || row.since > lately || tables.isFrequented(row.table, lately);
      const isWorthReading = isNear || row.players === "bots";
      const appeal = isWorthReading ? await judge(row.table, there).catch(skipDamage) : undefined;
      return appeal === undefined ? [] : { row, appeal };
    }),
  );
  return judged
    .flat()
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ row }) => row);
}

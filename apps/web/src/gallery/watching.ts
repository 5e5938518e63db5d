import type { Client } from "@parlour/client";
import { hasOpenHands } from "@parlour/table";

/** How many tables of bots a page lays in a row with nobody touching it. */
const MOST_UNATTENDED = 2;
const CANDIDATES = 12;

/** From `?watch` or `?watch=2`. It is `undefined` for a table that was not reached by "Watch". */
export function unattendedIn(search: string): number | undefined {
  const [found, count] = /[?&]watch\b(?:=(\d+))?/.exec(search) ?? [];
  return found === undefined ? undefined : Number(count ?? 0);
}

/** The liveliest public game in which the caller has no seat, or else bots that they have set playing. */
async function liveliest({ api }: Client, except: string | undefined): Promise<string | undefined> {
  const [lively, mine] = await Promise.all([
    api.table.list.query({ shelf: "lively", limit: CANDIDATES }),
    api.table.list.query({ shelf: "mine", limit: CANDIDATES }),
  ]);
  const ownBots = mine.tables.filter((own) => own.live && !own.live.halt && hasOpenHands(own));
  for (const { table } of [...lively.tables, ...ownBots]) {
    if (table === except) continue;
    const { you, status } = await api.table.get.query({ table });
    if (you === null && status === "playing") return table;
  }
  return undefined;
}

interface Wish {
  /** The table that has been watched until now. */
  readonly from?: string;
  /** How many tables of bots have been laid since the page was last touched. */
  readonly unattended: number;
  /** Gives the new table's address. */
  readonly layBots: () => Promise<string>;
}

/** The address of the game to watch next, unless none is on and no more bots may be set playing. */
export async function nextToWatch(client: Client, wish: Wish): Promise<string | undefined> {
  const { from, unattended, layBots } = wish;
  const query = (count: number): string => (count > 0 ? `?watch=${count}` : "?watch");
  const table = await client.untilAnswered(() => liveliest(client, from));
  if (table !== undefined) return `/t/${table}${query(unattended)}`;
  if (unattended >= MOST_UNATTENDED) return undefined;
  return (await layBots()) + query(unattended + 1);
}

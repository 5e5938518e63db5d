import { hasOpenHands } from "@parlour/table";
import type { Api, Client } from "./client";

const CANDIDATES = 12;

async function find(api: Api, except: string | undefined): Promise<string | undefined> {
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

/** The liveliest public game in which the caller has no seat, or else bots that they have set playing. */
export function liveliestTable(client: Client, except?: string): Promise<string | undefined> {
  return client.untilAnswered(() => find(client.api, except));
}

import type { Client } from "@parlour/client";
import type { Level } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { loadGameUi, MANIFESTS } from "@parlour/games-ui";

export type Company = "bots" | "friends" | "watch";

export interface TablePlan {
  readonly game: GameId;
  readonly company: Company;
  readonly level: Level;
  /** For a browser that is no guest yet. */
  readonly name: string;
  readonly botNames: readonly string[];
  readonly listsBotGames: boolean;
}

/** Lays a table as far as one click can, and gives its address. */
export async function openTable(client: Client, plan: TablePlan): Promise<string> {
  const { game, company, level, name, botNames } = plan;
  const { api } = client;
  // The next page then finds the scene in the cache.
  loadGameUi(game).catch(() => undefined);
  await client.becomeGuest(name);
  const listed = company !== "friends" && plan.listsBotGames;
  const { table } = await api.table.create.mutate({ game, listed, waitWhenEmpty: true });
  const sits = company !== "watch";
  try {
    if (sits) await client.untilAnswered(() => api.table.sit.mutate({ table }));
    if (company !== "friends") {
      const bots = botNames.slice(0, MANIFESTS[game].usualSeats - Number(sits));
      await Promise.all(bots.map((bot) => api.table.addBot.mutate({ table, level, name: bot })));
      await api.table.start.mutate({ table });
    }
  } catch (error) {
    // A half-laid table would linger in the lists.
    client.untilAnswered(() => api.table.abandon.mutate({ table })).catch(() => undefined);
    throw error;
  }
  return `/t/${table}`;
}

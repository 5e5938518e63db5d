import type { Level } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { loadGameUi, MANIFESTS } from "@parlour/games-ui";
import { becomeGuest } from "../line/guest";
import { line } from "../line/line";

export type Company = "bots" | "friends" | "watch";

interface Wish {
  readonly game: GameId;
  readonly company: Company;
  readonly level: Level;
  /** For a browser that is no guest yet. */
  readonly name: string;
  readonly botNames: readonly string[];
}

/** Lays a table as far as one click can, and gives its address. */
export async function openTable({ game, company, level, name, botNames }: Wish): Promise<string> {
  // The next page then finds the scene in the cache.
  loadGameUi(game).catch(() => undefined);
  await becomeGuest(name);
  const listed = company !== "friends";
  const { table } = await line.send((api) => api.table.create.mutate({ game, listed }));
  const sits = company !== "watch";
  try {
    if (sits) await line.insist((api) => api.table.sit.mutate({ table }));
    if (company !== "friends") {
      const bots = botNames.slice(0, MANIFESTS[game].usualSeats - Number(sits));
      await line.send((api) =>
        Promise.all(bots.map((bot) => api.table.addBot.mutate({ table, level, name: bot }))),
      );
      await line.send((api) => api.table.start.mutate({ table }));
    }
  } catch (error) {
    // A half-laid table would linger in the lists.
    line.insist((api) => api.table.abandon.mutate({ table })).catch(() => undefined);
    throw error;
  }
  return `/t/${table}`;
}

import { useClient, useRequest, type Client } from "@parlour/client";
import type { GameId } from "@parlour/games";
import { loadGameUi } from "@parlour/games-ui";
import { useLocale, type Locale } from "@parlour/ui";
import { quickGameAddress } from "../local/addresses";
import { goTo } from "../site/addresses";
import { useListsBotGames } from "../site/listing";
import { useBotNames, useSuggestedName } from "../site/names";
import { useShowRefusal } from "../site/refusals";
import { playsLocally } from "./offline";
import { readQuickOptions, type QuickOptions } from "./quick-options";

export type Company = "bots" | "friends" | "watch";

export interface Opening {
  readonly game: GameId;
  readonly company: Company;
  /** In place of the remembered ones. */
  readonly options?: Partial<QuickOptions>;
}

interface TablePlan extends Opening {
  /** For a browser that is no guest yet. */
  readonly name: string;
  readonly botNames: readonly string[];
  readonly listsBotGames: boolean;
  readonly language: Locale;
}

/** Lays a table as far as one click can, and gives its address. */
async function openTable(client: Client, plan: TablePlan): Promise<string> {
  const { game, company, name, botNames, language } = plan;
  const { api } = client;
  const { seats, role, help, options, ...quick } = { ...readQuickOptions(game), ...plan.options };
  const hasBots = company !== "friends";
  const sits = company !== "watch";
  const level = sits ? quick.level : "hard";
  if (company === "bots" && (await playsLocally(client)))
    return quickGameAddress({ game, level, seats, role, help, options });
  // The next page then finds the scene in the cache.
  loadGameUi(game).catch(() => undefined);
  await client.becomeGuest(name);
  const terms = hasBots ? { help, options, listed: plan.listsBotGames } : { listed: false };
  const { table } = await api.table.create.mutate({
    game,
    ...terms,
    waitWhenEmpty: true,
    language,
  });
  try {
    if (sits) await client.untilAnswered(() => api.table.sit.mutate({ table, suspect: role }));
    if (hasBots) {
      const bots = botNames.slice(0, seats - Number(sits));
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

export interface TableOpener {
  readonly open: (opening: Opening) => void;
  /** The table that is being laid. */
  readonly busy: Opening | undefined;
}

/** Gives the function that lays a table, and gives its address. */
export function useTableLayer(): (opening: Opening) => Promise<string> {
  const client = useClient();
  const name = useSuggestedName();
  const botNames = useBotNames();
  const [listsBotGames] = useListsBotGames();
  const language = useLocale();
  return (opening) => openTable(client, { ...opening, name, botNames, listsBotGames, language });
}

export function useTableOpener(): TableOpener {
  const lay = useTableLayer();
  const { mutate, isPending, variables } = useRequest({
    mutationFn: (opening: Opening) => lay(opening).then(goTo),
    onError: useShowRefusal(),
  });
  return { open: mutate, busy: isPending ? variables : undefined };
}

// What these pages ask the server. Nothing is kept once it is off the screen, as the guest may change.
import type { DevicesView, Leaderboard, ResultsPage, ResultsSummary } from "@parlour/api";
import { useClient } from "@parlour/client";
import type { GameId } from "@parlour/games";
import { GAME_IDS } from "@parlour/games-ui";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";

const GAMES_A_PAGE = 8;
const FRESH = { gcTime: 0, refetchInterval: 30_000 } as const;

export type Summaries = Readonly<Record<GameId, ResultsSummary>>;

export function useSummaries(): UseQueryResult<Summaries> {
  const { api } = useClient();
  const entryOf = async (game: GameId): Promise<[GameId, ResultsSummary]> => [
    game,
    await api.results.summary.query({ game }),
  ];
  return useQuery({
    ...FRESH,
    queryKey: ["summaries"],
    queryFn: async () => Object.fromEntries(await Promise.all(GAME_IDS.map(entryOf))) as Summaries,
  });
}

/** The last page stays until the next comes. */
export function useResultsPage(game: GameId, cursor?: string): UseQueryResult<ResultsPage> {
  const { api } = useClient();
  return useQuery({
    ...FRESH,
    queryKey: ["results", game, cursor],
    queryFn: () => api.results.games.query({ game, cursor, limit: GAMES_A_PAGE }),
    placeholderData: keepPreviousData,
  });
}

export function useDevices(): UseQueryResult<DevicesView> {
  const { api } = useClient();
  return useQuery({ ...FRESH, queryKey: ["devices"], queryFn: () => api.session.devices.query() });
}

export function useLeaderboard(game: GameId): UseQueryResult<Leaderboard> {
  const { api } = useClient();
  return useQuery({
    ...FRESH,
    queryKey: ["leaderboard", game],
    queryFn: () => api.results.leaderboard.query({ game }),
  });
}

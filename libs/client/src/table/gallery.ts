import type { GalleryView } from "@parlour/api";
import { itemAt, stepChart, type GameHistory } from "@parlour/engine";
import { isOver } from "@parlour/table";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Client } from "../server/client";
import { useClient } from "../server/hooks";
import type { Table } from "./table";

/** The viewer's own guess and, once the game is over, how everyone's came out. */
export function useGuesses({ id, generation, view }: Table, isOn = true): GalleryView | undefined {
  const { api } = useClient();
  return useQuery({
    queryKey: ["guesses", id, generation, isOver(view)],
    queryFn: () => api.gallery.get.query({ table: id }),
    enabled: isOn,
  }).data;
}

/** A browser that is no guest yet becomes one, under `name`. */
export async function sealGuess(
  client: Client,
  { table, guess, name }: { readonly table: string; readonly guess: object; readonly name: string },
): Promise<void> {
  await client.becomeGuest(name);
  try {
    await client.untilAnswered(() => client.api.gallery.guess.mutate({ table, guess }));
  } finally {
    // After a refusal too: another device may have been first.
    await client.queries.invalidateQueries({ queryKey: ["guesses", table] });
  }
}

/** Reads a table of bots on from what is `known`, at least as far as `table` has come. */
async function turnUpHands(
  { api }: Client,
  table: Table,
  known: GameHistory = { events: [], states: table.states.slice(0, 1) },
): Promise<GameHistory> {
  const [events, states] = [[...known.events], [...known.states]];
  while (events.length < table.events.length) {
    const page = await api.gallery.hands.query({ table: table.id, after: events.length });
    if (page.length === 0) throw new Error("The server is behind this page.");
    for (const event of page) {
      states.push(stepChart(itemAt(states, events.length), event));
      events.push(event);
    }
  }
  return { events, states };
}

/** The game with its hands turned up, while `isOn`. It follows the table a round trip behind. */
export function useOpenHands(table: Table, isOn: boolean): GameHistory | undefined {
  const client = useClient();
  const queryKey = ["hands", table.id, table.generation, isOn];
  const { data, isFetching, refetch } = useQuery({
    queryKey,
    queryFn: () => turnUpHands(client, table, client.queries.getQueryData(queryKey)),
    enabled: isOn,
    gcTime: 0,
    structuralSharing: false,
  });
  const isBehind = data !== undefined && data.events.length < table.events.length;
  useEffect(() => {
    if (isBehind && !isFetching) void refetch();
  }, [isBehind, isFetching, refetch, data]);
  return data;
}

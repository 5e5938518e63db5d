import type { AppRouter, ListedTable, SitePolicy } from "@parlour/api";
import {
  QueryClientProvider,
  useIsMutating,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationOptions,
  type UseMutationResult,
} from "@tanstack/react-query";
import type { inferRouterInputs } from "@trpc/server";
import { useActorRef, useSelector } from "@xstate/react";
import {
  createContext,
  use,
  useEffect,
  useId,
  useLayoutEffect,
  useState,
  type ReactNode,
} from "react";
import { isServerBusy } from "../failure";
import type { Clock } from "./clock";
import { Client, type Me } from "./client";
import {
  connectionMachine,
  statusOf,
  type ConnectionActor,
  type ConnectionStatus,
  type Transport,
} from "./connection-machine";

const LONGEST_PAGE = 50;

const ClientContext = createContext<Client | undefined>(undefined);

/** Tells the connection what the browser knows of the network and the tab. */
function followBrowser(connection: ConnectionActor): () => void {
  const listening = new AbortController();
  const wake = (): void => {
    if (!document.hidden) connection.send({ type: "wake" });
  };
  addEventListener("online", wake, listening);
  addEventListener("offline", () => connection.send({ type: "closed" }), listening);
  document.addEventListener("visibilitychange", wake, listening);
  return () => listening.abort();
}

interface ClientProviderProps {
  readonly transport: Transport;
  readonly children: ReactNode;
}

/** Goes once around a site, and keeps it connected. */
export function ClientProvider({ transport, children }: ClientProviderProps): ReactNode {
  const connection = useActorRef(connectionMachine, { input: transport });
  const [client] = useState(() => new Client(connection));
  useEffect(() => followBrowser(connection), [connection]);
  useEffect(() => client.follow(), [client]);
  return (
    <ClientContext value={client}>
      <QueryClientProvider client={client.queries}>{children}</QueryClientProvider>
    </ClientContext>
  );
}

export function useClient(): Client {
  const client = use(ClientContext);
  if (!client) throw new Error("There is no ClientProvider above this component.");
  return client;
}

export function useConnectionStatus(): ConnectionStatus {
  return useSelector(useClient().connection, statusOf);
}

/** Whether a request is being sent again because the server could not take it. */
export function useIsRequestHeldUp(): boolean {
  return useIsMutating({ predicate: ({ state }) => isServerBusy(state.failureReason) }) > 0;
}

/** A mutation that runs once at a time, so that a double click asks once. */
export function useRequest<Input = void>(
  options: UseMutationOptions<unknown, Error, Input>,
): UseMutationResult<unknown, Error, Input> {
  const queries = useQueryClient();
  const mutationKey = [useId()];
  const mutation = useMutation({ ...options, mutationKey });
  return {
    ...mutation,
    // The cache is asked, because two clicks can come before React has drawn the first.
    mutate: (...call) => {
      if (queries.isMutating({ mutationKey }) === 0) mutation.mutate(...call);
    },
  };
}

export function useMe(): Me | undefined {
  return useQuery(useClient().me).data;
}

export function useSitePolicy(): SitePolicy | undefined {
  return useQuery(useClient().policy).data;
}

export function useIsBanned(): boolean {
  return useQuery(useClient().isBanned).data;
}

/** The server's time, by a client's or a table's clock. It moves on while `isTicking`. */
export function useServerTime(
  { clock }: { readonly clock: Clock },
  isTicking: boolean,
  tickMs = 1_000,
): number {
  const [now, setNow] = useState(clock.now);
  useLayoutEffect(() => {
    if (!isTicking) return;
    const tick = (): void => setNow(clock.now());
    const timer = setInterval(tick, tickMs);
    const stop = clock.follow(tick);
    tick();
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [clock, isTicking, tickMs]);
  return now;
}

export interface TableList {
  readonly tables: readonly ListedTable[];
  readonly next: string | null;
}

type ListInput = inferRouterInputs<AppRouter>["table"]["list"];

/** A list's times mean nothing without the server's own. */
async function readList({ api, clock }: Client, input: ListInput): Promise<TableList> {
  const [list] = await Promise.all([api.table.list.query(input), clock.known()]);
  return list;
}

/** One page of a list, kept fresh while the tab is in sight. While online, the last page stays until the next comes. */
export function useTableList(
  input: ListInput,
  refreshMs: number,
): (TableList & { readonly isCurrent: boolean }) | undefined {
  const client = useClient();
  const isOffline = useConnectionStatus() === "offline";
  const { cursor, ...list } = input;
  const name = JSON.stringify(list);
  const { data, isPlaceholderData } = useQuery({
    queryKey: ["tables", name, cursor],
    queryFn: () => readList(client, input),
    refetchInterval: refreshMs,
    placeholderData: (page, query) => (query?.queryKey[1] === name ? page : undefined),
  });
  if (isPlaceholderData && isOffline) return undefined;
  return data && { ...data, isCurrent: !isPlaceholderData };
}

/** Every unfinished table of this guest's, because the most urgent may be the oldest. */
export function useOwnTables(refreshMs: number): readonly ListedTable[] | undefined {
  const client = useClient();
  return useQuery({
    queryKey: ["ownTables"],
    async queryFn() {
      const tables: ListedTable[] = [];
      let cursor: string | undefined;
      do {
        const page = await readList(client, { shelf: "mine", cursor, limit: LONGEST_PAGE });
        tables.push(...page.tables);
        cursor = page.next ?? undefined;
      } while (cursor !== undefined);
      return tables;
    },
    refetchInterval: refreshMs,
  }).data;
}

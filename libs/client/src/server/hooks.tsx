import type { AppRouter, ListedTable, SitePolicy } from "@parlour/api";
import {
  keepPreviousData,
  QueryClientProvider,
  useIsMutating,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationOptions,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import type { inferRouterInputs } from "@trpc/server";
import { useActorRef, useSelector } from "@xstate/react";
import { createContext, use, useEffect, useId, useState, type ReactNode } from "react";
import { isServerBusy } from "../failure";
import { Client, UNTIL_ANSWERED, type Me } from "./client";
import {
  connectionMachine,
  statusOf,
  type ConnectionActor,
  type ConnectionStatus,
  type Transport,
} from "./connection-machine";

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
  useEffect(() => client.refreshOnReconnect(), [client]);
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

/** A new code for moving this guest to another device, for as long as the caller is mounted. */
export function useTransferCode(): UseQueryResult<string> {
  const { api } = useClient();
  return useQuery({
    queryKey: ["transfer", useId()],
    queryFn: async () => (await api.session.offerTransfer.mutate()).code,
    staleTime: "static",
    gcTime: 0,
    ...UNTIL_ANSWERED,
  });
}

export interface TableList {
  readonly tables: readonly ListedTable[];
  readonly next: string | null;
  /** When it was read, by this device's clock. */
  readonly readAt: number;
}

/** One page of a list, kept fresh while the tab is in sight. The last stays until the next comes. */
export function useTableList(
  input: inferRouterInputs<AppRouter>["table"]["list"],
  refreshMs: number,
): TableList | undefined {
  const { api } = useClient();
  return useQuery({
    queryKey: ["tables", input],
    queryFn: async () => ({ ...(await api.table.list.query(input)), readAt: Date.now() }),
    refetchInterval: refreshMs,
    placeholderData: keepPreviousData,
  }).data;
}

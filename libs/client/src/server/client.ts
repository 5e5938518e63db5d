import type { AppRouter, Network } from "@parlour/api";
import { MutationObserver, QueryClient, queryOptions } from "@tanstack/react-query";
import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import { isTemporary, retryDelay } from "../failure";
import { whenOnline, type ConnectionActor } from "./connection-machine";

export type Api = TRPCClient<AppRouter>;

export interface Me {
  /** `null` until this browser first does something that needs a name. */
  readonly name: string | null;
  readonly publicOrigin: string | null;
  /** What may stand in for `publicOrigin`. Only the server's own machine is told any. */
  readonly networks: readonly Network[];
}

const QUERY_RETRY_MS = 1_000;

/** For the query library: a call that is safe to repeat is sent until it is answered. */
export const UNTIL_ANSWERED = {
  retry: (_count: number, error: Error): boolean => isTemporary(error),
  retryDelay: (retries: number, error: Error): number => retryDelay(error, retries + 1),
};

/** All that a page needs to talk to its server. A page makes one, and hands it down. */
export class Client {
  /** Its calls wait for the connection, and are sent once. */
  readonly api: Api;
  // `always`: the connection knows whether the server is in reach, and `navigator.onLine` does not.
  readonly queries = new QueryClient({
    defaultOptions: {
      queries: { networkMode: "always", retry: true, retryDelay: QUERY_RETRY_MS },
      mutations: { networkMode: "always" },
    },
  });
  readonly me = queryOptions({
    queryKey: ["me"],
    queryFn: (): Promise<Me> => this.api.session.me.query(),
    staleTime: Infinity,
  });
  /** For the calls that set the cookie, which a socket cannot. */
  readonly #http: Api;

  constructor(
    readonly connection: ConnectionActor,
    /** Empty for the page's own. */
    readonly origin = "",
  ) {
    this.api = createTRPCClient({ links: [whenOnline(connection)] });
    this.#http = createTRPCClient<AppRouter>({ links: [httpLink({ url: `${origin}/trpc` })] });
  }

  /** A new connection may be another guest's, or to a server that has moved on. */
  refreshOnReconnect(): () => void {
    const listener = this.connection.on("online", () => void this.queries.invalidateQueries());
    return () => listener.unsubscribe();
  }

  untilAnswered<Answer>(call: () => Promise<Answer>): Promise<Answer> {
    return new MutationObserver(this.queries, { mutationFn: call, ...UNTIL_ANSWERED }).mutate();
  }

  /** Makes this browser a guest of that name, unless it is a guest already. */
  async becomeGuest(name: string): Promise<void> {
    if (this.queries.getQueryData(this.me.queryKey)?.name) return;
    // Another tab may have done it since this one's socket opened.
    const known = await this.#http.session.me.query();
    if (known.name === null) await this.#http.session.start.mutate({ name });
    this.connection.send({ type: "reconnect" });
  }

  async rename(name: string): Promise<void> {
    await this.untilAnswered(() => this.api.session.rename.mutate({ name }));
    await this.queries.invalidateQueries(this.me);
  }

  async claimTransfer(code: string): Promise<void> {
    await this.#http.session.claimTransfer.mutate({ code });
  }
}

import type { AppRouter, Network, SessionState } from "@parlour/api";
import { MutationObserver, QueryClient, queryOptions, skipToken } from "@tanstack/react-query";
import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import { tap, type Unsubscribable } from "@trpc/server/observable";
import { waitFor } from "xstate";
import { isServerBusy, isTemporary, reasonOf, retryDelay } from "../failure";
import { ServerClock } from "./clock";
import { statusOf, whenOnline, type ConnectionActor, type Link } from "./connection-machine";

export type Api = TRPCClient<AppRouter>;

export interface Me {
  /** `null` until this browser first does something that needs a name. */
  readonly name: string | null;
  readonly publicOrigin: string | null;
  /** What may stand in for `publicOrigin`. Only the server's own machine is told any. */
  readonly networks: readonly Network[];
}

const QUERY_RETRY_MS = 1_000;
const BAN_CHECK_MS = 30_000;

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
      queries: {
        networkMode: "always",
        retry: (_count, error) => reasonOf(error) !== "banned",
        retryDelay: QUERY_RETRY_MS,
      },
      mutations: { networkMode: "always" },
    },
  });
  readonly me = queryOptions({
    queryKey: ["me"],
    queryFn: (): Promise<Me> => this.api.session.me.query(),
    staleTime: Infinity,
    // Another tab may have erased the guest.
    refetchOnWindowFocus: "always",
  });
  readonly policy = queryOptions({
    queryKey: ["policy"],
    queryFn: () => this.api.site.policy.query(),
    staleTime: Infinity,
  });
  /** The server sends it whenever it changes. */
  readonly session = queryOptions<SessionState>({
    queryKey: ["session"],
    queryFn: skipToken,
    gcTime: Infinity,
  });
  readonly clock = new ServerClock(async () => (await this.api.site.time.query()).now);
  /** Any call that is refused as `banned` sets this. Only then does it ask, to see the ban end. */
  readonly isBanned = queryOptions({
    queryKey: ["isBanned"],
    queryFn: (): Promise<boolean> =>
      this.api.session.me.query().then(
        () => false,
        (error: unknown) => isTemporary(error) || reasonOf(error) === "banned",
      ),
    initialData: false,
    enabled: ({ state }) => state.data === true,
    staleTime: Infinity,
    refetchInterval: BAN_CHECK_MS,
  });
  /** For the calls that set the cookie, which a socket cannot. */
  readonly #http: Api;
  /** Reaches this browser's other tabs, while the page is followed. */
  #tabs: BroadcastChannel | undefined;

  constructor(
    readonly connection: ConnectionActor,
    /** Empty for the page's own. */
    readonly origin = "",
  ) {
    const noticing: Link =
      () =>
      ({ op, next }) =>
        next(op).pipe(tap({ error: (error) => this.#notice(reasonOf(error)) }));
    this.api = createTRPCClient({ links: [noticing, whenOnline(connection)] });
    this.#http = createTRPCClient<AppRouter>({
      links: [noticing, httpLink({ url: `${origin}/trpc` })],
    });
  }

  /** Two refusals are about the caller and not the call, so the whole page must learn of them. */
  #notice(reason: string): void {
    if (reason === "banned") this.queries.setQueryData(this.isBanned.queryKey, true);
    if (reason === "bad-token") void this.queries.invalidateQueries(this.me);
  }

  /** Keeps up with the server and the other tabs. Gives the function that stops it. */
  follow(): () => void {
    let watching: Unsubscribable | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const stopWatching = (): void => {
      clearTimeout(retry);
      watching?.unsubscribe();
    };
    const watch = (): void => {
      stopWatching();
      watching = this.api.session.watch.subscribe(undefined, {
        onData: (session) => this.#take(session),
        onError(error) {
          if (isServerBusy(error)) retry = setTimeout(watch, QUERY_RETRY_MS);
        },
      });
    };
    // A new connection may be another guest's, or to a server that has moved on.
    const listener = this.connection.on("online", () => {
      void this.queries.invalidateQueries();
      void this.clock.ask();
      watch();
    });
    const tabs = (this.#tabs = new BroadcastChannel("parlour.session"));
    tabs.onmessage = () => this.connection.send({ type: "reconnect" });
    return () => {
      listener.unsubscribe();
      stopWatching();
      tabs.close();
      this.#tabs = undefined;
    };
  }

  #take(session: SessionState): void {
    this.queries.setQueryData(this.session.queryKey, session);
    const known = this.queries.getQueryData(this.me.queryKey);
    if (known && known.name !== session.name) void this.queries.invalidateQueries(this.me);
  }

  /** A connection keeps the cookie that it opened with, so every tab needs a new one. */
  #changeSession(): void {
    this.connection.send({ type: "reconnect" });
    this.#tabs?.postMessage("changed");
  }

  /** Waits for the first attempt to connect, if that is under way. */
  async isInReach(): Promise<boolean> {
    const state = await waitFor(this.connection, (now) => statusOf(now) !== "connecting");
    return statusOf(state) === "online";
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
    this.#changeSession();
  }

  async rename(name: string): Promise<void> {
    await this.untilAnswered(() => this.api.session.rename.mutate({ name }));
    await this.queries.invalidateQueries(this.me);
  }

  /** Erases the guest, and goes on as a stranger. */
  forget(): Promise<void> {
    return this.#endSession(this.#http.session.forget.mutate());
  }

  /** Signs out this browser's own device, and goes on as a stranger. */
  signOut(device: string): Promise<void> {
    return this.#endSession(this.#http.session.signOut.mutate({ device }));
  }

  async #endSession(call: Promise<unknown>): Promise<void> {
    await call.catch((error: unknown) => {
      // Another tab or device was first, or an earlier answer was lost.
      if (!["bad-token", "no-session"].includes(reasonOf(error))) throw error;
    });
    this.#changeSession();
  }

  async claimKey(key: string): Promise<void> {
    await this.#http.session.claimKey.mutate({ key });
    this.#changeSession();
  }

  async claimTransfer(code: string): Promise<void> {
    await this.#http.session.claimTransfer.mutate({ code });
    this.#changeSession();
  }
}

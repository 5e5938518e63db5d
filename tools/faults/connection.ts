import type { AppRouter } from "@parlour/api";
import { pick, type Random } from "@parlour/engine";
import { createTRPCClient, createWSClient, type TRPCClient, wsLink } from "@trpc/client";
import { WebSocket } from "ws";
import type { Shown } from "./audit";

export interface Connection {
  readonly api: TRPCClient<AppRouter>;
  /** How many sockets it has opened. */
  readonly socketsOpened: () => number;
  /** Loses the socket, as a phone in a tunnel does. */
  drop(): void;
  close(): void;
}

/** The stock tRPC client on a socket, which goes to any of the nodes each time that it connects. */
export function connect(
  origins: readonly string[],
  random: Random,
  token?: string,
  otherHeaders: Readonly<Record<string, string>> = {},
): Connection {
  const headers = {
    ...otherHeaders,
    ...(token !== undefined && { authorization: `Bearer ${token}` }),
  };
  let socketsOpened = 0;
  class Socket extends WebSocket {
    constructor(url: string) {
      super(url, { headers });
    }
  }
  const client = createWSClient({
    url: () => `${pick(origins, random).replace("http", "ws")}/trpc`,
    // tRPC names the browser's class, but uses only what the two share.
    WebSocket: Socket as unknown as typeof globalThis.WebSocket,
    retryDelayMs: () => 100,
    onOpen: () => socketsOpened++,
  });
  return {
    api: createTRPCClient<AppRouter>({ links: [wsLink({ client })] }),
    socketsOpened: () => socketsOpened,
    drop: () => (client.connection?.ws as Socket | null | undefined)?.terminate(),
    close: () => void client.close(),
  };
}

/** Adds a table's entries to `shown` as they come, from where that ends. */
export function watch(
  api: Connection["api"],
  table: string,
  shown: Shown[],
  onNews?: () => void,
): Promise<void> {
  const lastEventId = shown.at(-1)?.seq.toString();
  return new Promise((onComplete, onError) => {
    const onData = ({ data }: { data: Shown[] }): void => {
      shown.push(...data);
      onNews?.();
    };
    api.table.watch.subscribe({ table, lastEventId }, { onData, onError, onComplete });
  });
}

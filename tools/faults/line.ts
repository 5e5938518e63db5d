import type { AppRouter } from "@parlour/api";
import { pick, type Random } from "@parlour/engine";
import { createTRPCClient, createWSClient, type TRPCClient, wsLink } from "@trpc/client";
import { WebSocket } from "ws";

export interface Line {
  readonly api: TRPCClient<AppRouter>;
  /** How many sockets it has opened. */
  readonly connections: () => number;
  /** Loses the socket, as a phone in a tunnel does. */
  drop(): void;
  close(): void;
}

/** The stock tRPC client on a socket, which goes to any of the nodes each time that it connects. */
export function dial(origins: readonly string[], random: Random, token?: string): Line {
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
  let connections = 0;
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
    onOpen: () => connections++,
  });
  return {
    api: createTRPCClient<AppRouter>({ links: [wsLink({ client })] }),
    connections: () => connections,
    drop: () => (client.connection?.ws as Socket | null | undefined)?.terminate(),
    close: () => void client.close(),
  };
}

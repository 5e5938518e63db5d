import type { AppRouter } from "@parlour/api";
import { createTRPCClient, createWSClient, httpLink, wsLink } from "@trpc/client";
import { WebSocket } from "ws";

function bearer(token?: string) {
  return token === undefined ? {} : { authorization: `Bearer ${token}` };
}

/** The stock tRPC client over HTTP. */
export function httpClient(origin: string, token?: string, headers = {}) {
  return createTRPCClient<AppRouter>({
    links: [httpLink({ url: `${origin}/trpc`, headers: { ...bearer(token), ...headers } })],
  });
}

/** The stock tRPC client over a WebSocket. */
export function socketClient(origin: string, token?: string) {
  const socket = createWSClient({
    url: `${origin.replace("http", "ws")}/trpc`,
    retryDelayMs: () => 50,
    WebSocket: class extends WebSocket {
      constructor(url: string) {
        super(url, { headers: bearer(token) });
      }
    } as never,
  });
  const api = createTRPCClient<AppRouter>({ links: [wsLink({ client: socket })] });
  return { api, close: () => socket.close() };
}

export async function newGuest(origin: string, name: string, bot?: boolean) {
  const { token } = await httpClient(origin).session.start.mutate({ name, bot });
  return { name, token, api: httpClient(origin, token) };
}

export type Api = ReturnType<typeof httpClient>;
export type TestGuest = Awaited<ReturnType<typeof newGuest>>;

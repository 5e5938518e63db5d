import type { AppRouter } from "@parlour/api";
import { createTRPCClient, createWSClient, wsLink, type TRPCClient } from "@trpc/client";

export type Api = TRPCClient<AppRouter>;

/** Together these notice silence within 7 s. */
const KEEP_ALIVE = { enabled: true, intervalMs: 3_000, pongTimeoutMs: 4_000 };
const OPENING_MS = 8_000;

/** One WebSocket, from its opening to its end. */
export interface Socket {
  readonly api: Api;
  readonly ended: AbortSignal;
  readonly end: () => void;
}

export function openSocket(url: string, onOpen: () => void): Socket {
  const life = new AbortController();
  const end = (): void => life.abort();
  const deadline = setTimeout(end, OPENING_MS);
  const client = createWSClient({
    url,
    keepAlive: KEEP_ALIVE,
    retryDelayMs: () => OPENING_MS,
    onOpen: () => {
      clearTimeout(deadline);
      if (!life.signal.aborted) onOpen();
    },
    onClose: end,
    onError: end,
    WebSocket: class extends WebSocket {
      constructor(address: string | URL) {
        super(address);
        life.signal.addEventListener("abort", () => {
          if (this.readyState === this.OPEN) super.close();
        });
      }

      // A ping can fall due while the socket is closing, and the browser would complain of it.
      override send(data: string): void {
        if (this.readyState === this.OPEN) super.send(data);
      }

      // tRPC closes a silent socket and awaits its `close` event, which a dead link holds up for long.
      override close(): void {
        super.close();
        end();
      }
    },
  });
  life.signal.addEventListener("abort", () => {
    clearTimeout(deadline);
    client.close().catch(() => undefined);
  });
  const api = createTRPCClient<AppRouter>({ links: [wsLink({ client })] });
  return { api, ended: life.signal, end };
}

import type { AppRouter } from "@parlour/api";
import { createWSClient, wsLink } from "@trpc/client";
import type { Transport } from "./connection-machine";

/** Together these notice silence within 7 s. */
const KEEP_ALIVE = { enabled: true, intervalMs: 3_000, pongTimeoutMs: 4_000 };
/** The connection machine does the retrying, and has closed this client long before. */
const OWN_RETRY_MS = 8_000;

/** Reaches the server by WebSocket. It calls `onHeard` at the server's first message. */
export function socketTransport(url: string, onHeard: () => void): Transport {
  return ({ opened, closed }) => {
    let socket: WebSocket | undefined;
    const remember = (made: WebSocket): void => void (socket = made);
    const client = createWSClient({
      url,
      keepAlive: KEEP_ALIVE,
      retryDelayMs: () => OWN_RETRY_MS,
      onOpen: () => opened(wsLink<AppRouter>({ client })),
      onClose: closed,
      onError: closed,
      WebSocket: class extends WebSocket {
        constructor(address: string | URL) {
          super(address);
          remember(this);
          this.addEventListener("message", onHeard, { once: true });
        }

        // A ping can fall due while the socket is closing, and the browser would complain of it.
        override send(data: string): void {
          if (this.readyState === this.OPEN) super.send(data);
        }

        // tRPC closes a silent socket and awaits its `close` event, which a dead link holds up for long.
        override close(): void {
          super.close();
          closed();
        }
      },
    });
    return () => {
      // The client alone would first wait for every answer that it is owed.
      if (socket?.readyState === WebSocket.OPEN) socket.close();
      client.close().catch(() => undefined);
    };
  };
}

/** Calls `onAnswer` if a socket opens and answers a ping. Gives the function that closes it. */
export function trySocket(url: string, onAnswer: () => void): () => void {
  const socket = new WebSocket(url);
  socket.onopen = () => socket.send("PING");
  socket.onmessage = onAnswer;
  socket.onerror = () => undefined;
  return () => socket.close();
}

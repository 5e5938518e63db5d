import type { Transport } from "./connection-machine";
import { pollingTransport } from "./polling";
import { socketTransport, trySocket } from "./socket";

/** A proxy may sit on an upgrade instead of refusing it. */
const HEAD_START_MS = 2_000;
/** The first try is soon, as a server that was just starting may have missed the socket by chance. */
const SOCKET_AGAIN_MS = { first: 3_000, then: 60_000 };

/** Tries a socket now and then, until one answers. Gives the function that stops it. */
function awaitSocket(url: string, onAnswer: () => void): () => void {
  let close: (() => void) | undefined;
  const again = (): void => {
    close?.();
    close = trySocket(url, onAnswer);
    timer = setTimeout(again, SOCKET_AGAIN_MS.then);
  };
  let timer = setTimeout(again, SOCKET_AGAIN_MS.first);
  return () => {
    clearTimeout(timer);
    close?.();
  };
}

/**
 * Reaches the server by WebSocket, or by HTTP for as long as no socket gets through.
 * `address` is a function, because a page is built with none.
 */
export function serverTransport(address: () => string): Transport {
  let skipsSocket = false;
  return ({ opened, closed }) => {
    const url = address();
    const socketUrl = url.replace("http", "ws");
    let phase: "opening" | "socket" | "polling" | "ended" = "opening";
    let isHeard = false;
    let stopSocket: (() => void) | undefined;
    let stopPolling: (() => void) | undefined;

    const trySocketFirst = (): void => {
      skipsSocket = false;
      closed();
    };
    const poll = (): void => {
      if (phase !== "opening") return;
      stopPolling ??= pollingTransport(url)({
        closed: trySocketFirst,
        opened(link) {
          phase = "polling";
          skipsSocket = true;
          stopSocket?.();
          stopSocket = awaitSocket(socketUrl, trySocketFirst);
          opened(link);
        },
      });
    };
    const headStart = setTimeout(poll, skipsSocket ? 0 : HEAD_START_MS);
    if (!skipsSocket) {
      stopSocket = socketTransport(
        socketUrl,
        () => (isHeard = true),
      )({
        opened(link) {
          if (phase !== "opening") return;
          phase = "socket";
          stopPolling?.();
          stopPolling = undefined;
          opened(link);
        },
        closed() {
          if (phase !== "socket") return poll();
          // Some proxies let a socket open, and then carry nothing on it.
          skipsSocket = !isHeard;
          closed();
        },
      });
    }

    return () => {
      phase = "ended";
      clearTimeout(headStart);
      stopSocket?.();
      stopPolling?.();
    };
  };
}

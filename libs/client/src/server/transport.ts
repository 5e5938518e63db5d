import type { Transport } from "./connection-machine";
import { pollingTransport } from "./polling";
import { socketTransport, trySocket } from "./socket";

/** A proxy may sit on an upgrade instead of refusing it. Where a socket has answered before, it is only slow. */
const HEAD_START_MS = { untried: 2_000, proven: 6_000 };
/** Well within that, or a slow link would swing between the two. */
const TRIAL_MS = 4_000;
/** The first try is soon, as a server that was just starting may have missed the socket by chance. */
const SOCKET_AGAIN_MS = { first: 3_000, then: 60_000 };

/** Tries a socket now and then, until one answers. Gives the function that stops it. */
function awaitSocket(url: string, onAnswer: () => void): () => void {
  let close: (() => void) | undefined;
  const again = (): void => {
    close = trySocket(url, onAnswer);
    timer = setTimeout(() => {
      close?.();
      timer = setTimeout(again, SOCKET_AGAIN_MS.then);
    }, TRIAL_MS);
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
  let headStartMs = HEAD_START_MS.untried;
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
          stopSocket = awaitSocket(socketUrl, () => {
            headStartMs = HEAD_START_MS.proven;
            trySocketFirst();
          });
          opened(link);
        },
      });
    };
    const headStart = setTimeout(poll, skipsSocket ? 0 : headStartMs);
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
          if (phase !== "socket") {
            poll();
            return;
          }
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

import { Cell, useCell } from "./cell";
import { isPassing } from "./reason";
import { openSocket, type Api, type Socket } from "./socket";

export type LineStatus = "connecting" | "online" | "offline";

const RETRY_MS = [0, 300, 700, 1_500];
const LONGEST_RETRY_MS = 2_500;
const RESEND_MS = 1_000;

/** The big screen is public even in a player's browser, so its socket carries no session. */
export function isBigScreen(): boolean {
  return new URLSearchParams(location.search).has("tv");
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** What is kept up on the line. It should stop when `signal` aborts, and reject if it fails. */
type Watch = (api: Api, signal: AbortSignal) => Promise<unknown>;

/** The page's way to the server: one socket after another, for as long as the page is open. */
class Line {
  readonly status = new Cell<LineStatus>("connecting");
  /** How many calls the server has heard, and cannot carry out just yet. */
  readonly heldUp = new Cell(0);
  readonly #open = new Cell<Socket | undefined>(undefined);
  #latest: Socket | undefined;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** Sends a call once, when there is a socket. It rejects if the socket ends first. */
  async send<Answer>(call: (api: Api) => Promise<Answer>): Promise<Answer> {
    this.#begin();
    const { api, ended } = await this.#open.filled();
    return new Promise((resolve, reject) => {
      const cut = (): void => reject(new Error("The connection was lost."));
      ended.addEventListener("abort", cut);
      void call(api)
        .then(resolve, reject)
        .finally(() => ended.removeEventListener("abort", cut));
    });
  }

  /** For a call that is safe to repeat: sends it until it is answered. */
  async insist<Answer>(call: (api: Api) => Promise<Answer>): Promise<Answer> {
    let isHeldUp = false;
    try {
      for (;;) {
        try {
          return await this.send(call);
        } catch (error) {
          if (!isPassing(error)) throw error;
          if (!this.#open.get()) continue;
          if (!isHeldUp) this.heldUp.set(this.heldUp.get() + 1);
          isHeldUp = true;
          await pause(RESEND_MS);
        }
      }
    } finally {
      if (isHeldUp) this.heldUp.set(this.heldUp.get() - 1);
    }
  }

  /** Runs `watch` on every socket, and again whenever it fails. Gives the function that stops it. */
  keep(watch: Watch): () => void {
    this.#begin();
    let run = new AbortController();
    const restart = (): void => {
      run.abort();
      const socket = this.#open.get();
      if (!socket) return;
      const { signal } = (run = new AbortController());
      watch(socket.api, signal).catch(async () => {
        await pause(RESEND_MS);
        if (!signal.aborted) restart();
      });
    };
    const stop = this.#open.subscribe(restart);
    restart();
    return () => {
      stop();
      run.abort();
    };
  }

  /** Takes a new socket now. A socket keeps the cookie that it opened with. */
  readonly redial = (): void => {
    clearTimeout(this.#retry);
    const old = this.#latest;
    const address = `${location.origin.replace("http", "ws")}/trpc`;
    const socket = openSocket(isBigScreen() ? `${address}?spectate=1` : address, () => {
      this.#failures = 0;
      this.status.set("online");
      this.#open.set(socket);
    });
    this.#latest = socket;
    this.#open.set(undefined);
    old?.end();
    socket.ended.addEventListener("abort", () => {
      if (this.#latest !== socket) return;
      this.#open.set(undefined);
      this.status.set("offline");
      this.#retry = setTimeout(this.redial, RETRY_MS[this.#failures++] ?? LONGEST_RETRY_MS);
    });
  };

  #begin(): void {
    if (this.#latest) return;
    const wake = (): void => {
      if (this.status.get() === "offline" && !document.hidden) this.redial();
    };
    addEventListener("online", wake);
    addEventListener("offline", () => this.#latest?.end());
    document.addEventListener("visibilitychange", wake);
    this.redial();
  }
}

export const line = new Line();

export function useLineStatus(): LineStatus {
  return useCell(line.status);
}

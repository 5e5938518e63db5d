import type { WebSocket } from "@fastify/websocket";
import { itemAt, range } from "@parlour/engine";

/** A socket that is silent for one beat is pinged, and dropped after another: at most 9 s. */
const BEAT_MS = 3_000;
/** Sockets take their beats in turns. Pinging 10,000 at once held every move up for 150 ms. */
const TURNS = 60;

/** Drops the sockets that have gone silent. */
export class Heartbeat {
  /** For each turn, its sockets and the beats for which each has been silent. */
  readonly #turns = range(TURNS).map(() => new Map<WebSocket, number>());
  readonly #timer = setInterval(() => this.#beat(), BEAT_MS / TURNS);
  #watched = 0;
  #beats = 0;

  watch(socket: WebSocket): void {
    const silentBeats = itemAt(this.#turns, this.#watched++ % TURNS);
    const heard = (): void => void silentBeats.set(socket, 0);
    heard();
    socket.on("message", heard).on("pong", heard);
    socket.on("close", () => silentBeats.delete(socket));
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #beat(): void {
    const silentBeats = itemAt(this.#turns, this.#beats++ % TURNS);
    for (const [socket, beats] of silentBeats) {
      silentBeats.set(socket, beats + 1);
      if (beats >= 2) socket.terminate();
      else if (beats === 1) socket.ping();
    }
  }
}

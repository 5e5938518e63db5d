import type { LocalRequest, LocalStatus, LocalTable } from "@parlour/local";
import type { SeatId } from "@parlour/table";
import type { Clock } from "../server/clock";
import type { Answer, TableConnection, Watcher } from "./connection";

/** A `LocalTable`, wherever it runs. */
export type LocalPort = Pick<LocalTable, "view" | "entries" | "marks" | "record" | "send">;

const DEVICE_CLOCK: Clock = { now: () => Date.now(), follow: () => () => undefined };

/** A page's end of a table on this device. Each person at it has a connection of their own. */
export class LocalGame {
  readonly #listeners = new Set<(status: LocalStatus) => void>();

  constructor(
    readonly id: string,
    private readonly port: LocalPort,
  ) {}

  /** For the table's `onChange`. */
  changed(status: LocalStatus): void {
    for (const listener of this.#listeners) listener(status);
  }

  /** Reports each change. Gives the function that stops it. */
  subscribe(listener: (status: LocalStatus) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async send(seat: SeatId | null, request: LocalRequest): Promise<Answer> {
    const answer = await this.port.send(seat, request);
    if ("version" in answer) return answer;
    throw Object.assign(new Error("The table refused."), { reason: answer.refused });
  }

  /** With `null` it is the device's own, and is told only what everybody may see. */
  seenBy(seat: SeatId | null): TableConnection {
    const { port } = this;
    return {
      // A page keeps unsent marks under this id, and they must not reach the next person.
      id: seat === null ? this.id : `${this.id}.${seat}`,
      clock: DEVICE_CLOCK,
      view: () => port.view(seat),
      send: (request) => this.send(seat, request),
      record: () => port.record(),

      watch: (after, { onEntries, onError }) => {
        let last = after;
        return this.#follow(
          () => port.entries(seat, last),
          (entries) => {
            last += entries.length;
            if (entries.length > 0) onEntries(entries);
          },
          onError,
        );
      },

      watchMarks: (onMarks, onError) => {
        let last: string | undefined;
        return this.#follow(
          () => port.marks(seat),
          (marks) => {
            if (JSON.stringify(marks) !== last) onMarks(marks);
            last = JSON.stringify(marks);
          },
          onError,
        );
      },
    };
  }

  /** Reads now and after each change, one reading at a time. Gives the function that stops it. */
  #follow<Value>(
    read: () => Promise<Value>,
    report: (value: Value) => void,
    onError: Watcher["onError"],
  ): () => void {
    let isFollowing = true;
    let reading = Promise.resolve();
    const readAgain = (): void => {
      reading = reading.then(read).then(
        (value) => (isFollowing ? report(value) : undefined),
        (error: unknown) => (isFollowing ? onError(error) : undefined),
      );
    };
    const unsubscribe = this.subscribe(readAgain);
    readAgain();
    return () => {
      isFollowing = false;
      unsubscribe();
    };
  }
}

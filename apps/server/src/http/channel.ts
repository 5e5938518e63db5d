import { EventEmitter, once } from "node:events";
import { appRouter, type Context, type Poll } from "@parlour/api";
import { sum } from "@parlour/engine";
import { Answerer, type OnError, type Outlet } from "./answerer";
import { MAX_UNREAD_BYTES } from "./floods";

/** Well under any proxy's patience, and short enough for the client to notice a dead link. */
const WAIT_MS = 4_000;
/** A channel is closed this long after its last poll, so that its guest shows as away. */
const LEASE_MS = 11_000;
/** A subscription waits for its reader once this much is unread. */
const CATCH_UP_BYTES = 64_000;

/** One client's subscriptions, which last from poll to poll, and the frames that it has not had. */
export class Channel implements Outlet {
  readonly #answerer: Answerer;
  readonly #events = new EventEmitter<{ read: [] }>().setMaxListeners(0);
  #unread: string[] = [];
  #unreadBytes = 0;
  #read = 0;
  #turn = -1;
  #started = new Set<number>();
  #endWait: (() => void) | undefined;
  readonly #lease = setTimeout(() => this.close(), LEASE_MS);
  #isClosed = false;

  constructor(
    private readonly context: Context,
    onError: OnError,
    private readonly onClose: () => void,
  ) {
    this.#answerer = new Answerer(appRouter, context, this, onError);
  }

  /** The frames after `poll.after`. They are kept until a later poll shows that they arrived. */
  async answer(poll: Poll): Promise<readonly string[]> {
    if (this.#isClosed || poll.turn < this.#turn) return [];
    this.#turn = poll.turn;
    this.#endWait?.();
    this.#lease.refresh();
    this.#forget(poll.after - this.#read);
    this.#subscribe(poll.subscriptions);
    if (poll.wait && this.#unread.length === 0) await this.#news();
    return poll.turn < this.#turn ? [] : [...this.#unread];
  }

  send(frame: string): void {
    if (this.#isClosed) return;
    this.#unread.push(frame);
    this.#unreadBytes += frame.length;
    if (this.#unreadBytes > MAX_UNREAD_BYTES.perSocket) this.close();
    // Whatever one turn of work sends leaves in one answer.
    else if (this.#endWait) setImmediate(this.#endWait);
  }

  backlog(signal: AbortSignal): Promise<unknown> | undefined {
    return this.#unreadBytes > CATCH_UP_BYTES ? once(this.#events, "read", { signal }) : undefined;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#unread = [];
    clearTimeout(this.#lease);
    this.#answerer.stop();
    this.#endWait?.();
    this.onClose();
  }

  #forget(count: number): void {
    // The client's count is wrong, so it would miss a frame or take one twice.
    if (count < 0 || count > this.#unread.length) {
      this.close();
      return;
    }
    this.#read += count;
    this.#unreadBytes -= sum(this.#unread.splice(0, count).map(({ length }) => length));
    if (count > 0) this.#events.emit("read");
  }

  #subscribe(wanted: Poll["subscriptions"]): void {
    const before = this.#started;
    this.#started = new Set(wanted.map(({ id }) => id));
    for (const id of before) {
      if (!this.#started.has(id)) this.#answerer.take({ id, method: "subscription.stop" });
    }
    for (const { id, path, input } of wanted) {
      if (before.has(id)) continue;
      void Promise.resolve(this.context.client.turn()).then(() => {
        if (!this.#isClosed && this.#started.has(id))
          this.#answerer.take({ id, method: "subscription", params: { path, input } });
      });
    }
  }

  #news(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, WAIT_MS);
      this.#endWait = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

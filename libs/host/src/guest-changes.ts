import type { GuestId } from "@parlour/table";
import type { Environment } from "./environment";
import { Notifier } from "./notifier";

/** Tells a guest's own tabs and devices, on any node, of changes that are no table's business. */
export class GuestChanges {
  readonly #followed = new Map<GuestId, { count: number; readonly notifier: Notifier }>();

  constructor(private readonly env: Environment) {
    env.store.peers.listen((notice) => {
      if (notice.about === "guest") this.#wake(notice.guest);
      if (notice.about === "everything") for (const id of this.#followed.keys()) this.#wake(id);
    });
  }

  /** For after the change is stored. */
  announce(guest: GuestId): void {
    this.#wake(guest);
    this.env.store.peers.announce(guest).catch(this.env.onError);
  }

  /** Yields what `read` gives now, and then each time that it differs. */
  async *follow<Value>(
    guest: GuestId,
    signal: AbortSignal,
    read: () => Promise<Value>,
  ): AsyncGenerator<Value> {
    const changes = this.#followed.get(guest) ?? { count: 0, notifier: new Notifier() };
    this.#followed.set(guest, changes);
    let readAt: number | undefined;
    let told: string | undefined;
    const unread = (): number | undefined => (changes.count === readAt ? undefined : changes.count);
    try {
      for await (const count of changes.notifier.follow(signal, unread)) {
        readAt = count;
        const value = await read();
        if (JSON.stringify(value) === told) continue;
        told = JSON.stringify(value);
        yield value;
      }
    } finally {
      if (!changes.notifier.isFollowed && this.#followed.get(guest) === changes)
        this.#followed.delete(guest);
    }
  }

  #wake(guest: GuestId): void {
    const changes = this.#followed.get(guest);
    if (!changes) return;
    changes.count++;
    changes.notifier.notify();
  }
}

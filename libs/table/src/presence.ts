import type { Attendance, Time } from "@parlour/store";
import { Bell, type Feed } from "./bell";
import type { GuestId, SeatId } from "./events";
import { guestSeats, seatIndex, type Seating } from "./seating";
import type { Surroundings } from "./surroundings";

export interface PresenceView {
  readonly away: readonly { readonly seat: SeatId; readonly since: string }[];
  readonly hostAwaySince: string | null;
  readonly watching: number;
}

/** News is gathered this long, so that a reload does not flicker and a crowd costs one message. */
const GATHER_MS = 500;
const NOBODY: Attendance = { here: [], watching: 0 };

/** Who has one table open. It is no part of the stream: it would renumber the table's entries. */
export class Presence {
  readonly #bell = new Bell();
  /** Open subscriptions, by guest. A visitor with no session counts as a guest of its own. */
  readonly #visits = new Map<GuestId | symbol, number>();
  readonly #lastSeen = new Map<GuestId, Time>();
  readonly #openedAt: Time;
  #elsewhere = NOBODY;
  #reported = JSON.stringify(NOBODY);
  #cancelNews: (() => void) | undefined;

  constructor(
    private readonly table: string,
    private readonly seating: () => Seating,
    private readonly around: Surroundings,
  ) {
    this.#openedAt = around.clock.now();
  }

  get isDeserted(): boolean {
    return this.#visits.size === 0 && this.#bell.isUnheard && !this.#cancelNews;
  }

  /** Gives the function that ends the visit. */
  arrive(guest: GuestId | undefined): () => void {
    const visitor = guest ?? Symbol();
    this.#visits.set(visitor, (this.#visits.get(visitor) ?? 0) + 1);
    this.changed();
    return () => {
      const left = (this.#visits.get(visitor) ?? 1) - 1;
      if (left > 0) this.#visits.set(visitor, left);
      else this.#visits.delete(visitor);
      if (guest !== undefined) this.saw(guest);
      this.changed();
    };
  }

  /** A sign of life from a guest who may hold no subscription, such as a program that polls. */
  saw(guest: GuestId): void {
    const seating = this.seating();
    if (seating.host !== guest && seatIndex(seating, guest) === null) return;
    this.#lastSeen.set(guest, this.around.clock.now());
  }

  readonly awaySince = (guest: GuestId): Time | null => {
    if (this.#visits.has(guest) || this.#elsewhere.here.includes(guest)) return null;
    return this.#lastSeen.get(guest) ?? this.#openedAt;
  };

  /** Reads who is connected to the other nodes. */
  async askPeers(): Promise<void> {
    const { peers } = this.around.store;
    if (!peers.shared) return;
    this.hearFromPeers((await peers.attendance([this.table])).get(this.table));
  }

  hearFromPeers(elsewhere = NOBODY): void {
    // Waking every follower is too dear to do for each reader of a list.
    if (JSON.stringify(elsewhere) === JSON.stringify(this.#elsewhere)) return;
    for (const guest of this.#elsewhere.here) this.saw(guest);
    this.#elsewhere = elsewhere;
    this.#bell.ring();
  }

  changed(): void {
    const { clock, store, onError } = this.around;
    this.#cancelNews ??= clock.at(clock.now() + GATHER_MS, () => {
      this.#cancelNews = undefined;
      this.#bell.ring();
      const local = this.#local();
      if (JSON.stringify(local) === this.#reported) return;
      this.#reported = JSON.stringify(local);
      store.peers.report(this.table, local).catch(onError);
    });
  }

  view(): PresenceView {
    const seating = this.seating();
    const since = (guest: GuestId): string | null => {
      const time = this.awaySince(guest);
      return time === null ? null : new Date(time).toISOString();
    };
    return {
      away: guestSeats(seating).flatMap(({ id, guest }) => {
        const time = since(guest);
        return time === null ? [] : [{ seat: id, since: time }];
      }),
      hostAwaySince: since(seating.host),
      watching: this.#local().watching + this.#elsewhere.watching,
    };
  }

  /** The view as it stands, and then each time that it differs. */
  readonly feed: Feed<PresenceView> = (wake) => {
    let told = "";
    this.#bell.add(wake);
    return {
      read: () => {
        const view = this.view();
        const text = JSON.stringify(view);
        if (text === told) return undefined;
        told = text;
        return view;
      },
      close: () => this.#bell.remove(wake),
    };
  };

  close(): void {
    this.#cancelNews?.();
  }

  #local(): Attendance {
    const seating = this.seating();
    const isHere = (guest: GuestId): boolean => this.#visits.has(guest);
    const players = guestSeats(seating)
      .map(({ guest }) => guest)
      .filter(isHere);
    const here = [...new Set([...players, seating.host])].filter(isHere);
    return { here, watching: this.#visits.size - players.length };
  }
}

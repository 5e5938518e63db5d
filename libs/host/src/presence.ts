import type { Attendance } from "@parlour/store";
import { clockStart, guestSeats, holdUp, seatIndex } from "@parlour/table";
import type { GuestId, MovedTime, PresenceView, TableState, Time } from "@parlour/table";
import type { Environment } from "./environment";
import { Notifier } from "./notifier";
import type { Uptime } from "./uptime";

/** News is gathered this long, so that a reload does not flicker and a crowd costs one message. */
const GATHER_MS = 500;
const NOBODY: Attendance = { here: [], watching: 0 };

/** When each of a table's members was last there. */
export type Sightings = Map<GuestId, Time>;

const iso = (time: Time): string => new Date(time).toISOString();

function moved(from: Time | undefined, to: Time | undefined): MovedTime | undefined {
  if (from === undefined || to === undefined || from === to) return undefined;
  return { from: iso(from), to: iso(to) };
}

/** Who has one table open. It is no part of the stream: it would renumber the table's entries. */
export class Presence {
  readonly #changes = new Notifier();
  /** Open subscriptions, by guest. A visitor with no session counts as a guest of its own. */
  readonly #visits = new Map<GuestId | symbol, number>();
  #elsewhere = NOBODY;
  #reported = JSON.stringify(NOBODY);
  #cancelNews: (() => void) | undefined;

  constructor(
    private readonly table: string,
    private readonly state: () => TableState,
    private readonly env: Environment,
    private readonly uptime: Uptime,
    /** It outlives the table's stay in memory. */
    readonly lastSeen: Sightings,
  ) {}

  get isDeserted(): boolean {
    return this.#visits.size === 0 && !this.#changes.isFollowed && !this.#cancelNews;
  }

  /** Whether anybody holds a subscription, here or on another node. */
  get isAttended(): boolean {
    return this.#visits.size + this.#elsewhere.here.length + this.#elsewhere.watching > 0;
  }

  /** A visit, which lasts until `signal` aborts. */
  arrive(guest: GuestId | undefined, signal: AbortSignal): void {
    if (signal.aborted) return;
    const visitor = guest ?? Symbol();
    this.#visits.set(visitor, (this.#visits.get(visitor) ?? 0) + 1);
    this.changed();
    signal.addEventListener("abort", () => {
      const left = (this.#visits.get(visitor) ?? 1) - 1;
      if (left > 0) this.#visits.set(visitor, left);
      else this.#visits.delete(visitor);
      if (guest !== undefined) this.saw(guest);
      this.changed();
    });
  }

  /** A sign of life from a guest who may hold no subscription, such as a program that polls. */
  saw(guest: GuestId): void {
    const { seating } = this.state();
    if (seating.host !== guest && seatIndex(seating, guest) === null) return;
    this.lastSeen.set(guest, this.env.clock.now());
    if (this.env.store.peers.shared && !this.#visits.has(guest)) this.changed();
  }

  /** `null` while they are here. */
  lastSight(guest: GuestId): Time | null {
    if (this.#visits.has(guest) || this.#elsewhere.here.includes(guest)) return null;
    const seen = Math.max(this.lastSeen.get(guest) ?? 0, this.#elsewhere.seen?.[guest] ?? 0);
    return seen || this.state().since;
  }

  readonly awaySince = (guest: GuestId): Time | null => {
    const seen = this.lastSight(guest);
    return seen === null ? null : Math.max(seen, this.uptime.since);
  };

  /** Reads who is connected to the other nodes. */
  async askPeers(): Promise<void> {
    const { peers } = this.env.store;
    if (!peers.shared) return;
    this.hearFromPeers((await peers.attendance([this.table])).get(this.table));
  }

  hearFromPeers(elsewhere = NOBODY): void {
    // Waking every follower is too dear to do for each reader of a list.
    if (JSON.stringify(elsewhere) === JSON.stringify(this.#elsewhere)) return;
    for (const guest of this.#elsewhere.here) if (!elsewhere.here.includes(guest)) this.saw(guest);
    this.#elsewhere = elsewhere;
    this.#changes.notify();
  }

  changed(): void {
    const { clock, store, onError } = this.env;
    this.#cancelNews ??= clock.at(clock.now() + GATHER_MS, () => {
      this.#cancelNews = undefined;
      this.#changes.notify();
      const local = this.#local();
      if (JSON.stringify(local) === this.#reported) return;
      this.#reported = JSON.stringify(local);
      store.peers.report(this.table, local).catch(onError);
    });
  }

  view(): PresenceView {
    const state = this.state();
    const { seating, waitingSince } = state;
    const { outages } = this.uptime;
    const since = (guest: GuestId): string | null => {
      const time = this.awaySince(guest);
      return time === null ? null : iso(time);
    };
    return {
      away: guestSeats(seating).flatMap(({ id, owner }) => {
        const time = since(owner);
        return time === null ? [] : [{ seat: id, since: time }];
      }),
      hostAwaySince: seating.settings.rated ? null : since(seating.host),
      watching: this.#local().watching + this.#elsewhere.watching,
      movedClock: moved(waitingSince, clockStart(state, outages)),
      movedNudge: moved(holdUp(state)?.nudge?.endsAt, holdUp(state, outages)?.nudge?.endsAt),
    };
  }

  /** The view as it stands, and then each time that it differs. */
  follow(signal: AbortSignal): AsyncIterable<PresenceView> {
    let told = "";
    return this.#changes.follow(signal, () => {
      const view = this.view();
      const text = JSON.stringify(view);
      if (text === told) return undefined;
      told = text;
      return view;
    });
  }

  close(): void {
    this.#cancelNews?.();
  }

  #local(): Attendance {
    const { seating } = this.state();
    const isHere = (guest: GuestId): boolean => this.#visits.has(guest);
    const players = guestSeats(seating)
      .map(({ owner }) => owner)
      .filter(isHere);
    const here = [...new Set([...players, seating.host])].filter(isHere);
    const seen = this.lastSeen.size > 0 ? Object.fromEntries(this.lastSeen) : undefined;
    return { here, watching: this.#visits.size - players.length, seen };
  }
}

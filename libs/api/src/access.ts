import { fromStore, repeat, type Tables } from "@parlour/host";
import type { Ban, Device } from "@parlour/store";
import { refusal, type GuestId, type Refusal, type Time } from "@parlour/table";

const CATCH_UP_MS = 500;

/** A subscription that is open, and how to end it. */
export interface Admitted {
  readonly address: string;
  readonly guest: GuestId | undefined;
  readonly device: string;
  readonly expel: (why: Refusal) => void;
}

/** Who may no longer call this node: bans, erasures and signed-out devices, wherever they were made. */
export class Access {
  /** Goes up whenever a guest or a token may have been deleted, so that sockets look theirs up again. */
  epoch = 0;
  readonly subscriptions = new Set<Admitted>();
  #bans = new Map<string, Time | null>();
  #last = 0;

  constructor(private readonly tables: Tables) {}

  /** Gives the function that stops it. */
  async start(): Promise<() => Promise<void>> {
    this.#last = await this.tables.env.store.moderation.lastRevocation();
    await this.#readBans();
    return repeat(this.tables.env, CATCH_UP_MS, () => this.catchUp());
  }

  isBanned(kind: Ban["kind"], subject: string | undefined): boolean {
    if (this.#bans.size === 0 || subject === undefined) return false;
    const until = this.#bans.get(`${kind} ${subject}`);
    return until === null || (until ?? 0) > this.tables.env.clock.now();
  }

  /** The node that makes a change calls this at once. The others come to it within half a second. */
  async catchUp(): Promise<void> {
    const news = await fromStore(this.tables.env.store.moderation.revocations(this.#last));
    if (news.length === 0) return;
    const topics = new Set(news.map(({ about }) => about));
    if (topics.has("bans")) await this.#readBans();
    if (topics.has("tables")) await this.tables.dropDeleted();
    if (topics.has("guest") || topics.has("devices")) this.epoch++;
    const devicesLeft = new Map<GuestId | undefined, Device[]>();
    for (const { about, guest } of news) {
      if (guest === null) continue;
      const { devices } = this.tables.env.store;
      devicesLeft.set(guest, about === "devices" ? await fromStore(devices.of(guest)) : []);
    }
    for (const { address, guest, device, expel } of this.subscriptions) {
      const isOut = devicesLeft.get(guest)?.every(({ tokenHash }) => tokenHash !== device);
      if (isOut) expel(refusal("bad-token"));
      else if (this.isBanned("guest", guest) || this.isBanned("address", address))
        expel(refusal("banned"));
    }
    this.#last = Math.max(this.#last, news.at(-1)?.id ?? 0);
  }

  async #readBans(): Promise<void> {
    const bans = await fromStore(this.tables.env.store.moderation.bans());
    this.#bans = new Map(bans.map(({ kind, subject, until }) => [`${kind} ${subject}`, until]));
  }
}

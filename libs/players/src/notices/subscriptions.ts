import { ECDH } from "node:crypto";
import { DAY_MS, fromStore, newId, type Environment } from "@parlour/host";
import type { PushKeys, PushSubscription } from "@parlour/store";
import { refusal, type GuestId } from "@parlour/table";
import { generateVAPIDKeys } from "web-push";
import { AT_ONCE } from "./causes";
import { isPushService } from "./push-service";

/** Of one guest. One more takes the place of the one that has been silent longest. */
export const MAX_BROWSERS = 10;
/** Enough to reach every game of anyone who plays by hand. */
const GAMES_IN_PLAY = 120;

type Browser = Omit<PushSubscription, "id" | "guest" | "at">;

function canEncryptFor({ p256dh, auth }: Browser): boolean {
  try {
    const point = Buffer.from(p256dh, "base64url");
    ECDH.convertKey(point, "prime256v1");
    return point.length === 65 && Buffer.from(auth, "base64url").length === 16;
  } catch {
    return false;
  }
}

/** The browsers that guests want notices in, and the keys by which those know this server. */
export class Subscriptions {
  #keys: PushKeys | undefined;

  constructor(
    private readonly env: Pick<Environment, "store" | "clock">,
    /** For tests: the one origin that counts as a push service. */
    readonly standIn?: string,
  ) {}

  /** The first node that asks makes them. */
  async keys(): Promise<PushKeys> {
    return (this.#keys ??= await fromStore(this.env.store.pushes.keys(generateVAPIDKeys())));
  }

  /** A page calls this whenever it opens, so it writes only what is new. */
  async add(guest: GuestId, browser: Browser): Promise<void> {
    if (!isPushService(browser.endpoint, this.standIn)) {
      throw refusal("bad-input", 'Check "endpoint": it is not at a known push service.');
    }
    if (!canEncryptFor(browser)) {
      throw refusal("bad-input", 'Check "keys": they need a P-256 point and a 16-byte secret.');
    }
    const { pushes, streams } = this.env.store;
    const at = this.env.clock.now();
    const known = (await fromStore(pushes.subscriptionsOf(guest))).find(
      ({ endpoint }) => endpoint === browser.endpoint,
    );
    const isSame = (["p256dh", "auth", "language", "device"] as const).every(
      (key) => known?.[key] === browser[key],
    );
    if (known && isSame && at - known.at < DAY_MS) return;

    // A clock that is running already has had its commit, which found no subscription.
    const query = { statuses: ["playing"], member: guest, limit: GAMES_IN_PLAY } as const;
    const games = known ? [] : await fromStore(streams.list(query));
    const warnings = games.map(
      ({ table }) => ({ table, kind: "warning", seq: 0, dueAt: AT_ONCE }) as const,
    );
    const id = known?.id ?? newId();
    await fromStore(pushes.subscribe({ ...browser, id, guest, at }, warnings));

    const others = (await fromStore(pushes.subscriptionsOf(guest))).filter(
      (each) => each.id !== id,
    );
    for (const old of others.slice(MAX_BROWSERS - 1)) await fromStore(pushes.unsubscribe(old.id));
  }

  async remove(guest: GuestId, endpoint: string): Promise<void> {
    const { pushes } = this.env.store;
    for (const own of await fromStore(pushes.subscriptionsOf(guest))) {
      if (own.endpoint === endpoint) await fromStore(pushes.unsubscribe(own.id));
    }
  }
}

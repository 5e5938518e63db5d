import type { TableCaps } from "@parlour/host";
import { refusal } from "@parlour/table";
import { RateLimiterMemory } from "rate-limiter-flexible";

/** So many `points` in so many seconds. Each is several times what a busy evening needs. */
export const RATES = {
  callsPerGuest: { points: 400, duration: 10 },
  // A dozen friends on one network share an address.
  callsPerAddress: { points: 3_000, duration: 10 },
  kilobytesPerAddress: { points: 32_000, duration: 10 },
  sessionsPerAddress: { points: 120, duration: 60 },
  tablesPerGuest: { points: 60, duration: 60 },
  tablesPerAddress: { points: 600, duration: 60 },
  sitsPerGuest: { points: 90, duration: 60 },
  sitsPerAddress: { points: 300, duration: 60 },
  chatPerGuest: { points: 15, duration: 10 },
  chatPerAddress: { points: 200, duration: 10 },
  renamesPerGuest: { points: 30, duration: 60 },
  renamesPerAddress: { points: 180, duration: 60 },
  // Keys, signing out and the leaderboard.
  settingsPerGuest: { points: 30, duration: 60 },
  guessesPerGuest: { points: 20, duration: 60 },
  guessesPerAddress: { points: 60, duration: 60 },
  reportsPerAddress: { points: 40, duration: 60 },
  pushSubscriptionsPerGuest: { points: 100, duration: 60 },
  pushSubscriptionsPerAddress: { points: 500, duration: 60 },
  pushesPerGuest: { points: 150, duration: 300 },
  // Drawing a link's picture. Past these, the site's own stands in.
  picturesPerAddress: { points: 20, duration: 60 },
  picturesPerNode: { points: 60, duration: 60 },
  // Downloading a guest's data and erasing it each read all of their tables.
  dataPerAddress: { points: 20, duration: 60 },
} as const;

export const TABLE_CAPS: TableCaps = {
  perGuest: { tables: 30, botsOnly: 5 },
  perAddress: { tables: 300, botsOnly: 15 },
  perServer: { tables: 10_000, botsOnly: 200 },
};

export const MAX_SUBSCRIPTIONS = { perConnection: 32, perAddress: 1_000 } as const;

/** Each may end in a table of its own, as one address is not paired. */
export const MAX_SEEKS_PER_ADDRESS = 100;

/** Of all the answers to one HTTP request. A socket's are checked as they are written. */
export const MAX_BATCH_BYTES = 4_000_000;

export type Rate = keyof typeof RATES;

type Place = readonly [key: unknown, most: number, wanted?: number];

/** Counts what each guest and address does on this node. */
export class Limits {
  readonly #limiters = new Map<Rate, RateLimiterMemory>();
  readonly #held = new Map<unknown, number>();

  constructor(readonly isOn: boolean) {}

  /** With no `points` it only refuses a caller who has nothing left. */
  async spend(rate: Rate, key: string, points = 1): Promise<void> {
    if (!this.isOn) return;
    let limiter = this.#limiters.get(rate);
    if (!limiter) this.#limiters.set(rate, (limiter = new RateLimiterMemory(RATES[rate])));
    await limiter.consume(key, points).catch(() => {
      throw refusal("rate-limited");
    });
  }

  /** For the server's own work, which waits instead of being refused. */
  allows(rate: Rate, key: string): Promise<boolean> {
    return this.spend(rate, key).then(
      () => true,
      () => false,
    );
  }

  /** Counts an answer against the address that gets it. */
  spendBytes(address: string, bytes: number): Promise<void> {
    return this.spend("kilobytesPerAddress", address, Math.floor(bytes / 1_000));
  }

  /** Takes places under each key, or none if any is full. Gives the function that frees them. */
  hold(...places: Place[]): () => void {
    if (!this.isOn) return () => undefined;
    const count = (key: unknown): number => this.#held.get(key) ?? 0;
    if (places.some(([key, most, wanted = 1]) => count(key) + wanted > most)) {
      throw refusal("too-many-sockets");
    }
    for (const [key, , wanted = 1] of places) this.#held.set(key, count(key) + wanted);
    return () => {
      for (const [key, , wanted = 1] of places) {
        if (count(key) > wanted) this.#held.set(key, count(key) - wanted);
        else this.#held.delete(key);
      }
    };
  }
}

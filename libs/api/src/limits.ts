import type { TableCaps } from "@parlour/host";
import { refusal } from "@parlour/table";
import { RateLimiterMemory } from "rate-limiter-flexible";

/** So many `points` in so many seconds. Each is several times what a busy evening needs. */
export const RATES = {
  callsPerGuest: { points: 400, duration: 10 },
  // A dozen friends on one network share an address.
  callsPerAddress: { points: 3_000, duration: 10 },
  sessionsPerAddress: { points: 120, duration: 60 },
  tablesPerGuest: { points: 60, duration: 60 },
  chatPerGuest: { points: 15, duration: 10 },
} as const;

export const TABLE_CAPS: TableCaps = {
  perGuest: { tables: 30, botsOnly: 5 },
  perServer: { tables: 10_000, botsOnly: 200 },
};

export const MAX_SUBSCRIPTIONS = { perConnection: 32, perAddress: 1_000 } as const;

export type Rate = keyof typeof RATES;

/** Counts what each guest and address does on this node. */
export class Limits {
  readonly #limiters = new Map<Rate, RateLimiterMemory>();
  readonly #held = new Map<unknown, number>();

  constructor(readonly isOn: boolean) {}

  async spend(rate: Rate, key: string): Promise<void> {
    if (!this.isOn) return;
    let limiter = this.#limiters.get(rate);
    if (!limiter) this.#limiters.set(rate, (limiter = new RateLimiterMemory(RATES[rate])));
    await limiter.consume(key).catch(() => {
      throw refusal("rate-limited");
    });
  }

  /** Takes one place under each key, or none if any is full. Gives the function that frees them. */
  hold(...places: (readonly [key: unknown, most: number])[]): () => void {
    if (!this.isOn) return () => undefined;
    const count = (key: unknown): number => this.#held.get(key) ?? 0;
    if (places.some(([key, most]) => count(key) >= most)) throw refusal("too-many-sockets");
    for (const [key] of places) this.#held.set(key, count(key) + 1);
    return () => {
      for (const [key] of places) {
        if (count(key) > 1) this.#held.set(key, count(key) - 1);
        else this.#held.delete(key);
      }
    };
  }
}

import { Refusal, type Feed, type Reader } from "@parlour/table";
import { tracked, type TrackedEnvelope } from "@trpc/server";
import type { Caller } from "./context";
import { errorFor } from "./errors";
import { MAX_SUBSCRIPTIONS } from "./limits";

/**
 * What a subscription procedure answers with. Over HTTP, tRPC iterates it. A socket opens it
 * instead, which spares every follower a chain of generators and a promise for each message.
 */
export class Subscription<News = unknown> {
  constructor(
    private readonly caller: Caller,
    private readonly feed: Feed<News>,
    private readonly signal: AbortSignal | undefined,
    /** The `lastEventId` that resumes after some news, if the subscription is tracked. */
    readonly idOf?: (news: News) => string,
  ) {}

  /** Takes one of the caller's allowance of subscriptions, until the reader is closed. */
  open(wake: () => void): Reader<News> {
    const { services, connection } = this.caller;
    try {
      const release = services.limits.hold(
        [this.caller, MAX_SUBSCRIPTIONS.perConnection],
        [`subscriptions ${connection.address}`, MAX_SUBSCRIPTIONS.perAddress],
      );
      const reader = this.feed(wake);
      return {
        read: () => reader.read(),
        close() {
          reader.close();
          release();
        },
      };
    } catch (error) {
      throw error instanceof Refusal ? errorFor(error) : error;
    }
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<News | TrackedEnvelope<News>> {
    const { signal, idOf } = this;
    let resume: (() => void) | undefined;
    const wake = (): void => resume?.();
    const reader = this.open(wake);
    signal?.addEventListener("abort", wake);
    try {
      while (!signal?.aborted) {
        const news = reader.read();
        if (news === undefined) await new Promise<void>((resolve) => (resume = resolve));
        else yield idOf ? tracked(idOf(news), news) : news;
      }
    } finally {
      reader.close();
      signal?.removeEventListener("abort", wake);
    }
  }
}

export function subscription<News>(
  caller: Caller,
  feed: Feed<News>,
  signal: AbortSignal | undefined,
): AsyncIterable<News> {
  return new Subscription(caller, feed, signal) as AsyncIterable<News>;
}

export function trackedSubscription<News>(
  caller: Caller,
  feed: Feed<News>,
  signal: AbortSignal | undefined,
  idOf: (news: News) => string,
): AsyncIterable<TrackedEnvelope<News>> {
  return new Subscription(caller, feed, signal, idOf) as AsyncIterable<TrackedEnvelope<News>>;
}

import type { AppRouter, Poll, PollAnswer } from "@parlour/api";
import { httpLink, splitLink, TRPCClientError, type OperationResultObserver } from "@trpc/client";
import { observable } from "@trpc/server/observable";
import type { TRPCResponseMessage } from "@trpc/server/rpc";
import type { Link, Transport } from "./connection-machine";
import { WaitingRight } from "./waiting-right";

/** The server answers a poll within 4 s. */
const SILENCE_MS = 10_000;
const CALL_MS = 20_000;
/** Between the polls of a tab that may not keep one waiting. */
const PAUSE_MS = 1_000;
/** After so many answers in a row from other nodes, the channel's own is taken for dead. */
const MOST_MISSES = 20;

type Report = Parameters<Transport>[0];
type Subscription = Poll["subscriptions"][number] & {
  readonly observer: OperationResultObserver<AppRouter, unknown>;
};

/** One channel: its subscriptions come by long polling, and its other calls are plain requests. */
class Poller {
  readonly #subscriptions = new Map<number, Subscription>();
  readonly #right = new WaitingRight(() => {
    this.#request?.abort();
    this.#pollIn(0);
  });
  readonly #listening = new AbortController();
  #channel: string | undefined;
  #turn = 0;
  #after = 0;
  #misses = 0;
  #request: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly report: Report,
  ) {}

  start(): void {
    addEventListener("focus", () => this.#right.claim(), this.#listening);
    addEventListener("pagehide", () => this.#leave(), this.#listening);
    this.#right.claim();
    this.#pollIn(0);
  }

  stop(): void {
    this.#listening.abort();
    this.#turn++;
    clearTimeout(this.#timer);
    this.#request?.abort();
    this.#leave();
    this.#right.close();
  }

  /** The others need not wait for the channel to lapse before they see this guest away. */
  #leave(): void {
    this.#right.giveUp();
    if (this.#channel === undefined) return;
    this.#post({ close: true }, { keepalive: true }).catch(() => undefined);
  }

  #link(): Link {
    const subscribing: Link =
      () =>
      ({ op: { id, path, input } }) =>
        observable((observer) => {
          this.#subscriptions.set(id, { id, path, input, observer });
          this.#pollIn(0);
          return () => {
            if (this.#subscriptions.delete(id)) this.#pollIn(0);
          };
        });
    const calling = httpLink<AppRouter>({
      url: this.url,
      fetch: (url, options) => {
        // A tab that changes something is in use, and wants to hear the result at once.
        if (options?.method === "POST") this.#right.claim();
        return fetch(url, { ...options, signal: AbortSignal.timeout(CALL_MS) });
      },
    });
    const condition = ({ type }: { type: string }): boolean => type === "subscription";
    return splitLink({ condition, true: subscribing, false: calling });
  }

  async #post(poll: Partial<Poll>, options: RequestInit): Promise<PollAnswer> {
    const answer = await fetch(this.url.replace("/trpc", "/trpc/poll"), {
      ...options,
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ channel: this.#channel, ...poll }),
    });
    return answer.ok ? ((await answer.json()) as PollAnswer) : { status: "closed" };
  }

  /** The next poll takes the place of one that is waiting, whose answer then counts for nothing. */
  #pollIn(milliseconds: number): void {
    if (this.#listening.signal.aborted) return;
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#poll(turn), milliseconds);
  }

  async #poll(turn: number): Promise<void> {
    const request = (this.#request = new AbortController());
    const wait = this.#channel !== undefined && this.#right.isHeld;
    const subscriptions = Array.from(this.#subscriptions.values(), ({ id, path, input }) => ({
      id,
      path,
      input,
    }));
    this.#timer = setTimeout(() => request.abort(), SILENCE_MS);
    const poll = { turn, after: this.#after, subscriptions, wait };
    const answer = await this.#post(poll, { signal: request.signal }).catch(() => undefined);
    if (turn !== this.#turn) return;
    if (answer?.status === "elsewhere" && ++this.#misses < MOST_MISSES) {
      this.#pollIn(0);
      return;
    }
    if (answer?.status !== "open") {
      this.report.closed();
      return;
    }

    const { channel, frames } = answer;
    const isNew = this.#channel === undefined;
    this.#channel = channel;
    this.#misses = 0;
    this.#after += frames.length;
    this.#pollIn(this.#right.isHeld || frames.length > 0 ? 0 : PAUSE_MS);
    if (isNew) this.report.opened(this.#link());
    for (const frame of frames) this.#deliver(frame);
  }

  #deliver(frame: TRPCResponseMessage): void {
    const observer = this.#subscriptions.get(Number(frame.id))?.observer;
    if ("error" in frame) observer?.error(TRPCClientError.from(frame));
    else {
      observer?.next({ result: frame.result });
      if (frame.result.type === "stopped") observer?.complete();
    }
  }
}

/** Reaches the server by plain HTTP requests. */
export function pollingTransport(url: string): Transport {
  return (report) => {
    const poller = new Poller(url, report);
    poller.start();
    return () => poller.stop();
  };
}

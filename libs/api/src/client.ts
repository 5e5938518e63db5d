import type { Visitor } from "@parlour/host";
import { refusal } from "@parlour/table";
import type { Admitted } from "./access";
import type { Services } from "./context";
import { errorFor } from "./errors";
import { MAX_BATCH_BYTES, MAX_SUBSCRIPTIONS } from "./limits";
import { hashOf } from "./secrets";
import { agentOf } from "./user-agent";

/** A network on which friends may be able to reach the server. */
export interface Network {
  /** The adapter's name, such as "Wi-Fi". */
  readonly name: string;
  readonly origin: string;
}

/** What the transport knows of one HTTP request or one socket. */
export interface Connection {
  readonly address: string;
  /** A socket paces its own calls, and checks its own output. */
  readonly isSocket: boolean;
  readonly userAgent: string | undefined;
  readonly bearer: string | undefined;
  /** Its cookies' tokens, of which the first that is known counts. Others are other servers'. */
  readonly cookies: readonly string[];
  /** It came from a page of another site. */
  readonly isForeign: boolean;
  /** Where friends can reach this server, if that is not where the caller did. */
  readonly publicOrigin: () => string | null;
  /** What the caller may use in its place, the likeliest first. */
  readonly networks: () => Network[];
  /** These do nothing on a socket, which cannot set a cookie. */
  readonly setCookie: (token: string) => Promise<void>;
  readonly renewCookie: (token: string) => void;
  readonly clearCookie: () => void;
}

/** Who is on the other end of a connection. */
export class Client {
  /** The hash of its token, once a guest has been found by that. */
  device = "";
  #guest: Visitor | undefined;
  #epoch = 0;
  #bytesAnswered = 0;

  constructor(
    readonly connection: Connection,
    readonly services: Services,
  ) {}

  /** Waits, if need be, for this caller's turn to begin a call. */
  turn(): Promise<void> | undefined {
    const { turns, limits } = this.services;
    return turns.take(limits.isOn ? this.connection.address : this);
  }

  /** The guest as last looked up on this connection, whose name may since have changed. */
  async guest(): Promise<Visitor | undefined> {
    const isFresh = this.#epoch === this.services.access.epoch;
    return (isFresh ? this.#guest : undefined) ?? this.currentGuest();
  }

  /** A wrong bearer token is refused. A cookie from a wiped server just reads as a stranger. */
  async currentGuest(): Promise<Visitor | undefined> {
    const { bearer, cookies, address, userAgent } = this.connection;
    const { sessions, devices, access } = this.services;
    const { epoch } = access;
    const [token, guest] =
      (await sessions.firstKnown(bearer === undefined ? cookies : [bearer])) ?? [];
    if (token) this.device = hashOf(token);
    if (guest && !this.#guest) {
      await sessions.noteVisit(guest.id, address);
      await devices.note(this.device, agentOf(userAgent));
    }
    this.#guest = guest && { ...guest, address };
    this.#epoch = epoch;
    if (!guest && bearer !== undefined) throw refusal("bad-token");
    if (token && bearer === undefined) this.connection.renewCookie(token);
    return this.#guest;
  }

  required(guest: Visitor | undefined): Visitor {
    if (guest) return guest;
    throw refusal(this.connection.cookies.length === 0 ? "no-session" : "bad-token");
  }

  /** Counts a query's answer, or with 0 refuses a query that there is no room left to answer. */
  async countAnswer(bytes: number): Promise<void> {
    if (!this.connection.isSocket && (this.#bytesAnswered += bytes) > MAX_BATCH_BYTES) {
      throw refusal(
        "too-large",
        "The answers to this batch are too large. Send fewer calls in one.",
      );
    }
    await this.services.limits.spendBytes(this.connection.address, bytes);
  }

  /** Takes one of the allowance of subscriptions. The signal that it gives also aborts on a ban. */
  subscribe(signal: AbortSignal | undefined): AbortSignal {
    if (!signal) throw new Error("A subscription needs a signal to end it");
    if (signal.aborted) return signal;
    const { limits, access } = this.services;
    const { address } = this.connection;
    const release = limits.hold(
      [this, MAX_SUBSCRIPTIONS.perConnection],
      [`subscriptions ${address}`, MAX_SUBSCRIPTIONS.perAddress],
    );
    const own = new AbortController();
    const end = (reason: unknown): void => {
      if (!access.subscriptions.delete(admitted)) return;
      release();
      own.abort(reason);
    };
    const admitted: Admitted = {
      address,
      guest: this.#guest?.id,
      device: this.device,
      expel: (why) => end(errorFor(why)),
    };
    access.subscriptions.add(admitted);
    signal.addEventListener("abort", () => end(signal.reason));
    return own.signal;
  }
}

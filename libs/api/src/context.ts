import { Lobby, Notebooks, type Tables } from "@parlour/host";
import type { Guest } from "@parlour/store";
import { refusal } from "@parlour/table";
import { Limits, MAX_SUBSCRIPTIONS, TABLE_CAPS } from "./limits";
import { Sessions } from "./sessions";

/** What every call on one node shares. */
export interface Services {
  readonly tables: Tables;
  readonly lobby: Lobby;
  readonly notebooks: Notebooks;
  readonly sessions: Sessions;
  readonly limits: Limits;
}

export function createServices(tables: Tables, hasLimits: boolean): Services {
  const { store, clock } = tables.env;
  return {
    tables,
    lobby: new Lobby(tables, hasLimits ? TABLE_CAPS : undefined),
    notebooks: new Notebooks(tables),
    sessions: new Sessions(store.guests, clock),
    limits: new Limits(hasLimits),
  };
}

/** A network on which friends may be able to reach the server. */
export interface Network {
  /** The adapter's name, such as "Wi-Fi". */
  readonly name: string;
  readonly origin: string;
}

/** What the transport knows of one HTTP request or one socket. */
export interface Connection {
  readonly address: string;
  readonly bearer: string | undefined;
  readonly cookie: string | undefined;
  /** It came from a page of another site. */
  readonly isForeign: boolean;
  /** Where friends can reach this server, if that is not where the caller did. */
  readonly publicOrigin: () => string | null;
  /** What the caller may use in its place, the likeliest first. */
  readonly networks: () => Network[];
  /** These two do nothing on a socket, which cannot set a cookie. */
  readonly setCookie: (token: string) => Promise<void>;
  readonly renewCookie: (token: string) => void;
}

/** Who is on the other end of a connection. */
export class Client {
  #guest: Guest | undefined;

  constructor(
    readonly connection: Connection,
    readonly services: Services,
  ) {}

  /** The guest as first looked up on this connection, whose name may since have changed. */
  async guest(): Promise<Guest | undefined> {
    return this.#guest ?? this.currentGuest();
  }

  /** A wrong bearer token is refused. A cookie from a wiped server just reads as a stranger. */
  async currentGuest(): Promise<Guest | undefined> {
    const { bearer, cookie } = this.connection;
    const token = bearer ?? cookie;
    this.#guest = token === undefined ? undefined : await this.services.sessions.guestOf(token);
    if (!this.#guest && bearer !== undefined) throw refusal("bad-token");
    if (this.#guest && bearer === undefined && cookie) this.connection.renewCookie(cookie);
    return this.#guest;
  }

  required(guest: Guest | undefined): Guest {
    if (guest) return guest;
    throw refusal(this.connection.cookie === undefined ? "no-session" : "bad-token");
  }

  /** Takes one of the allowance of subscriptions until `signal` aborts, and gives the signal back. */
  subscribe(signal: AbortSignal | undefined): AbortSignal {
    if (!signal) throw new Error("A subscription needs a signal to end it");
    if (signal.aborted) return signal;
    const release = this.services.limits.hold(
      [this, MAX_SUBSCRIPTIONS.perConnection],
      [`subscriptions ${this.connection.address}`, MAX_SUBSCRIPTIONS.perAddress],
    );
    signal.addEventListener("abort", release);
    return signal;
  }
}

export interface Context extends Services {
  readonly client: Client;
}

export function contextFor(connection: Connection, services: Services): Context {
  return { client: new Client(connection, services), ...services };
}

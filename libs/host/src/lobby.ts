import { distinctName } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { TableCount } from "@parlour/store";
import { createRematch, createTable, decide, decideOrder, guestSeats } from "@parlour/table";
import { isClosedTo, isGuestSeat, PLACEHOLDER, Refusal, refusal, seatOf } from "@parlour/table";
import type { Decision, GuestId, Origin, SettingsChange, TableState, World } from "@parlour/table";
import { fromStore, isDamage, skipDamage } from "./environment";
import { newId } from "./ids";
import type { LiveTable, Visitor } from "./live-table";
import { Queue } from "./queue";
import type { Tables } from "./tables";

/** How many tables may be open or in play at once. */
export type TableCaps = Readonly<Record<"perGuest" | "perAddress" | "perServer", TableCount>>;

/** The offer of a rematch that a caller is answering, and its last entry that they have seen. */
export interface SeenOffer {
  readonly offer?: string;
  readonly version?: number;
}

/** What a table's latest offer means for the next one. */
interface LastOffer {
  /** Its id, if it is of no more use to the caller. */
  readonly closed?: string;
  readonly barred: readonly GuestId[];
}

type Kind = keyof TableCount;

/** The ways in which a table comes to be or begins to play, which are the ways that are capped. */
export class Lobby {
  readonly #queue = new Queue();

  constructor(
    private readonly tables: Tables,
    private readonly caps: TableCaps | undefined,
  ) {}

  create(caller: Visitor, game: GameId, given: SettingsChange, origin?: Origin): Promise<string> {
    return this.#oneAtATime(async () => {
      const id = newId();
      const table = this.tables.at(id);
      // Decided first, so that no table is closed to make room for one that is then refused.
      const first = table.trial((world) => createTable(caller, game, given, world, origin));
      await this.#takeRoom(id, caller.id, caller, ["tables"]);
      await table.create(() => first, caller);
      return id;
    });
  }

  async start(caller: Visitor, id: string): Promise<TableState> {
    const table = this.tables.at(id);
    const start = { type: "start" } as const;
    if (!this.caps) return table.run(caller, start);
    return this.#oneAtATime(async () => {
      const state = await table.read();
      table.trial((world) => decide(state, caller, start, world));
      if (guestSeats(state.seating).length === 0) {
        await this.#takeRoom(id, state.seating.creator, caller, ["botsOnly"]);
      }
      // Nobody who was counted as a player may slip out between the count and the start.
      table.address = caller.address;
      return table.change((latest, world) =>
        guestSeats(latest.seating).length === 0 && guestSeats(state.seating).length > 0
          ? refusal("stale", "The seats have changed. Start again.")
          : decide(latest, caller, start, world),
      );
    });
  }

  /** The first call makes the next table; each call takes the caller's seat at it. */
  async rematch(caller: Visitor, id: string, seen: SeenOffer = {}): Promise<string> {
    const { old, next } = await this.#oneAtATime(() =>
      this.#offer(caller, this.tables.at(id), seen.offer),
    );
    const accepting = {
      // Its first entries only repeat the old table's terms and seats.
      version:
        seen.version === undefined
          ? undefined
          : Math.max(seen.version, 1 + old.seating.seats.length),
      formerSeat: seatOf(old.seating, caller.id)?.id,
    };
    await next.change((state, world) => {
      if (state.seating.barred.includes(caller.id)) return refusal("barred");
      const own = seatOf(state.seating, caller.id);
      const mayAccept = own ? own.reserved : accepting.formerSeat;
      return mayAccept ? decide(state, caller, { type: "sit", accepting }, world) : [];
    });
    return next.id;
  }

  /** Refuses a seeker for whose table there is no room. It is made later, and is not refused then. */
  admitSeeker(caller: Visitor): Promise<void> {
    return this.#oneAtATime(() => this.#makeRoom(caller.id, caller, ["tables"]));
  }

  /** Counts a table against an address. */
  async charge(id: string, address: string): Promise<void> {
    if (this.caps) await this.tables.env.store.capacity.charge(id, address);
  }

  /** The table's rematch. A new one is made if there is none, or the last is closed to the caller. */
  async #offer(
    caller: Visitor,
    table: LiveTable,
    answered: string | undefined,
  ): Promise<{ old: TableState; next: LiveTable }> {
    const before = await table.read();
    const last = await this.#lastOffer(before, caller);
    const command = { type: "rematch", replacing: last.closed } as const;
    // Whoever was barred at one offer gets no seat at the next, and cannot make it.
    const barred = [...new Set([...before.seating.barred, ...last.barred])];
    const latest = { ...before, seating: { ...before.seating, barred } };
    const [naming] = table.trial((world) => decide(latest, caller, command, world));
    const proposed = naming?.state.seating.rematch;
    if (answered !== undefined && answered !== (proposed ?? before.seating.rematch)) {
      throw refusal("offer-closed");
    }
    const players = await this.#withCurrentNames(latest);
    const create = (world: World): Decision => createRematch(table.id, players, caller, world);
    if (proposed !== undefined) {
      const hasPlayers = table
        .trial(create)
        .some(({ state }) => guestSeats(state.seating).length > 0);
      await this.#takeRoom(
        proposed,
        caller.id,
        caller,
        hasPlayers ? ["tables"] : ["tables", "botsOnly"],
      );
    }
    const old = await table.change((state, world) =>
      decide(state, caller, command, { ...world, newTableId: () => proposed ?? newId() }),
    );
    // Whoever finds the named table missing makes it, so a crash in between strands nobody.
    const next = this.tables.at(old.seating.rematch ?? "");
    await next.create(create, caller);
    return { old, next };
  }

  async #lastOffer(old: TableState, { id: guest }: Visitor): Promise<LastOffer> {
    const { rematch } = old.seating;
    if (rematch === undefined) return { barred: [] };
    try {
      const offer = await this.tables.at(rematch).read();
      const closed = isClosedTo(offer, old, guest) ? rematch : undefined;
      return { closed, barred: offer.seating.barred };
    } catch (error) {
      if (isDamage(error)) return { closed: rematch, barred: [] };
      if (error instanceof Refusal && error.reason === "no-such-table") return { barred: [] };
      throw error;
    }
  }

  /** A game that is over keeps its names, so they may be out of date. An erased guest has none. */
  async #withCurrentNames(state: TableState): Promise<TableState> {
    const seats = [...state.seating.seats];
    for (const [index, seat] of seats.entries()) {
      if (!isGuestSeat(seat)) continue;
      const guest = await fromStore(this.tables.env.store.guests.byId(seat.owner));
      const taken = seats.filter((other) => other !== seat).map(({ name }) => name);
      seats[index] = { ...seat, name: guest ? distinctName(guest.name, taken) : PLACEHOLDER };
    }
    return { ...state, seating: { ...state.seating, seats } };
  }

  /** Counting tables and adding one must be a single step, on every node. */
  #oneAtATime<Result>(task: () => Promise<Result>): Promise<Result> {
    if (!this.caps) return task();
    return this.#queue.run(() => fromStore(this.tables.env.store.capacity.alone(task)));
  }

  async #takeRoom(id: string, guest: GuestId, caller: Visitor, kinds: Kind[]): Promise<void> {
    await this.#makeRoom(guest, caller, kinds);
    await this.charge(id, caller.address);
  }

  async #makeRoom(guest: GuestId, { address }: Visitor, kinds: Kind[]): Promise<void> {
    if (!this.caps) return;
    const { perGuest, perAddress, perServer } = this.caps;
    const { capacity } = this.tables.env.store;
    const isFull = (count: TableCount, most: TableCount): boolean =>
      kinds.some((kind) => count[kind] >= most[kind]);
    if (isFull(await capacity.ofGuest(guest), perGuest)) throw refusal("too-many-tables");
    if (isFull(await capacity.ofAddress(address), perAddress)) {
      throw refusal(
        "too-many-tables",
        "Your network has too many unfinished tables. Finish or end one.",
      );
    }
    // Closing a table of bots makes room of both kinds, so that comes first.
    for (const kind of kinds.toReversed()) {
      if ((await capacity.ofServer(perAddress.botsOnly))[kind] >= perServer[kind])
        await this.#closeIdlest(kind);
    }
  }

  async #closeIdlest(kind: Kind): Promise<void> {
    const idlest = await this.tables.env.store.capacity.idlest(kind);
    if (idlest === undefined) throw refusal("server-full");
    const closing = this.tables.at(idlest).change((state, world) => {
      const isPlayed = state.phase !== "open" && guestSeats(state.seating).length > 0;
      return isPlayed ? [] : decideOrder(state, { type: "abandoned", cause: "server-full" }, world);
    });
    // It may have begun just now. If it is damaged, it has been set aside for the next call.
    if ((await closing.catch(skipDamage))?.status !== "abandoned") throw refusal("server-full");
  }
}

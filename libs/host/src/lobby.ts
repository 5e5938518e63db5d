import type { GameId } from "@parlour/games";
import { createRematch, createTable, decide, guestSeats, refusal, seatOf } from "@parlour/table";
import type { Caller, GuestId, Seating, SettingsChange, TableState } from "@parlour/table";
import { fromStore } from "./environment";
import { newId } from "./ids";
import type { Tables } from "./tables";

/** How many tables may be open or in play at once. */
export interface TableCaps {
  readonly perGuest: { readonly tables: number; readonly botsOnly: number };
  readonly perServer: { readonly tables: number; readonly botsOnly: number };
}

/** The ways in which a table comes to be or begins to play, which are the ways that are capped. */
export class Lobby {
  constructor(
    private readonly tables: Tables,
    private readonly caps: TableCaps | undefined,
  ) {}

  async create(caller: Caller, game: GameId, given: SettingsChange): Promise<string> {
    await this.#requireRoom(caller.id, "tables");
    const id = newId();
    await this.tables.at(id).create((world) => createTable(caller, game, given, world));
    return id;
  }

  async start(caller: Caller, id: string): Promise<TableState> {
    const { seating, phase } = await this.tables.at(id).read();
    if (phase === "open" && seating.host === caller.id) {
      await this.#requireRoomForBots(seating.creator, seating);
    }
    return this.tables.at(id).run(caller, { type: "start" });
  }

  /** The first call makes the next table; each call takes the caller's seat at it. */
  async rematch(caller: Caller, id: string): Promise<string> {
    const { seating } = await this.tables.at(id).read();
    if (seating.rematch === undefined) {
      await this.#requireRoom(caller.id, "tables");
      await this.#requireRoomForBots(caller.id, seating);
    }
    const old = await this.tables.at(id).run(caller, { type: "rematch" });

    // Whoever finds the named table missing makes it, so a crash in between strands nobody.
    const next = this.tables.at(old.seating.rematch ?? "");
    if (!(await next.create((world) => createRematch(old, caller, world)))) {
      await next.change((state, world) =>
        seatOf(state.seating, caller.id)?.reserved
          ? decide(state, caller, { type: "sit" }, world)
          : [],
      );
    }
    return next.id;
  }

  async #requireRoomForBots(guest: GuestId, seating: Seating): Promise<void> {
    if (guestSeats(seating).length === 0) await this.#requireRoom(guest, "botsOnly");
  }

  async #requireRoom(guest: GuestId, kind: "tables" | "botsOnly"): Promise<void> {
    if (!this.caps) return;
    const { streams } = this.tables.env.store;
    const own = await fromStore(streams.countActive(guest));
    if (own[kind] >= this.caps.perGuest[kind]) throw refusal("too-many-tables");
    const all = await fromStore(streams.countActive());
    if (all[kind] >= this.caps.perServer[kind]) throw refusal("server-full");
  }
}

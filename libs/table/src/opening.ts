import { GAMES, type GameId } from "@parlour/games";
import type { Guest } from "@parlour/store";
import { settingsWith, sit, start, type SettingsInput } from "./commands/gathering";
import { callRematch, seatAgain } from "./commands/rematch";
import type { GuestId } from "./events";
import { newId } from "./ids";
import { fromStore, refusal } from "./refusal";
import { guestSeats, ownSeat, type Seating } from "./seating";
import type { Tables } from "./tables";

/** How many tables may be open or in play at once. */
export interface TableCaps {
  readonly perGuest: { readonly tables: number; readonly botsOnly: number };
  readonly perServer: { readonly tables: number; readonly botsOnly: number };
}

/** The ways in which a table comes to be or begins to play, which are the ways that are capped. */
export class Opening {
  constructor(
    private readonly tables: Tables,
    private readonly caps: TableCaps | undefined,
  ) {}

  async create(guest: GuestId, game: GameId, given: SettingsInput): Promise<string> {
    const settings = settingsWith(GAMES[game], undefined, given);
    await this.#requireRoom(guest, "tables");
    const id = newId();
    await this.tables.at(id).create({ type: "created", game, settings, guest });
    return id;
  }

  async start(guest: GuestId, id: string): Promise<number> {
    const { seating, phase } = await this.tables.at(id).read();
    if (phase === "open" && seating.host === guest) {
      await this.#requireRoomForBots(seating.creator, seating);
    }
    return this.tables.at(id).change((draft) => {
      start(draft, guest);
      return draft.state.version;
    });
  }

  /** The first call makes the next table; each call takes the caller's seat at it. */
  async rematch(guest: Guest, id: string): Promise<string> {
    const { seating: old } = await this.tables.at(id).read();
    if (old.rematch === undefined) {
      await this.#requireRoom(guest.id, "tables");
      await this.#requireRoomForBots(guest.id, old);
    }
    const next = await this.tables.at(id).change((draft) => callRematch(draft, guest.id, newId()));
    const { seating } = await this.tables.at(id).read();

    // Whoever finds the named table missing makes it, so a crash in between strands nobody.
    const { game, settings } = seating;
    const isNew = await this.tables
      .at(next)
      .create({ type: "created", game, settings, guest: guest.id }, (draft) =>
        seatAgain(draft, guest.id, seating),
      );
    if (!isNew) {
      await this.tables.at(next).change((draft) => {
        if (ownSeat(draft.state.seating, guest.id)?.reserved) sit(draft, guest);
      });
    }
    return next;
  }

  async #requireRoomForBots(guest: GuestId, seating: Seating): Promise<void> {
    if (guestSeats(seating).length === 0) await this.#requireRoom(guest, "botsOnly");
  }

  async #requireRoom(guest: GuestId, kind: "tables" | "botsOnly"): Promise<void> {
    if (!this.caps) return;
    const { streams } = this.tables.around.store;
    const own = await fromStore(streams.countActive(guest));
    if (own[kind] >= this.caps.perGuest[kind]) throw refusal("too-many-tables");
    const all = await fromStore(streams.countActive());
    if (all[kind] >= this.caps.perServer[kind]) throw refusal("server-full");
  }
}

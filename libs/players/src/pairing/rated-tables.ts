import { range, sum } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { fromStore, skipDamage } from "@parlour/host";
import type { Details, Lobby, People, Tables, Visitor } from "@parlour/host";
import type { Guest, Seek } from "@parlour/store";
import { createRated, seatIndex, type GuestId, type Origin } from "@parlour/table";
import { botNear } from "../results/rating";
import { firstOfEach } from "./groups";

/** More than the unfinished tables that a guest is allowed to make. */
const GAMES_IN_PLAY = 120;

/** Finds and deals the tables at which seekers play. */
export class RatedTables {
  constructor(
    private readonly tables: Tables,
    private readonly lobby: Lobby,
    private readonly people: People,
  ) {}

  admit(caller: Visitor): Promise<void> {
    return this.lobby.admitSeeker(caller);
  }

  /** The rated table at which a guest still has turns to take. */
  async of(guest: GuestId, game: GameId): Promise<string | undefined> {
    const query = { statuses: ["playing"], member: guest, game, limit: GAMES_IN_PLAY } as const;
    for (const { table, details } of await fromStore(this.tables.env.store.streams.list(query))) {
      if (!(details as Details | undefined)?.rated) continue;
      const { rules, play, seating } = (await this.tables.at(table).read().catch(skipDamage)) ?? {};
      const seat = seating ? seatIndex(seating, guest) : null;
      if (play && seat !== null && !rules?.isOut(play, seat)) return table;
    }
    return undefined;
  }

  /**
   * Makes the table that these seeks were given, unless it is there. Each node with one of them
   * calls this, so a node that dies first strands nobody.
   */
  async deal(id: string, game: GameId, seeks: readonly Seek[], origin?: Origin): Promise<void> {
    const { guests, streams } = this.tables.env.store;
    if ((await fromStore(streams.readTableEntries(id))).length > 0) return;
    const players: (Guest & Pick<Seek, "rating" | "network">)[] = [];
    for (const { guest, rating, network } of firstOfEach(seeks, (seek) => seek.guest)) {
      const known = await fromStore(guests.byId(guest));
      // Another tab of theirs may have been seated just as this one began to seek.
      if (known && !(await this.of(guest, game))) players.push({ ...known, rating, network });
    }
    const [first] = players;
    if (!first) return;

    const level = botNear(game, sum(players.map(({ rating }) => rating)) / players.length);
    // A smaller table is another game, for which the bots' ratings do not hold.
    const { seats, fullRulesFrom = seats.min } = GAMES[game];
    const bots = range(Math.max(0, fullRulesFrom - players.length)).map(() => level);
    await fromStore(this.lobby.charge(id, first.network));
    await this.tables.at(id).create((world) => createRated(game, players, bots, world, origin));
    for (const player of players) await this.people.recheck(player);
  }
}

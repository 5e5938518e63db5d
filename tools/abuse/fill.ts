// Takes all that one address may have, and tries for more.
import { type Entry, RATES, TABLE_CAPS } from "@parlour/api";
import { itemAt, range } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { type Abuser, ABUSER_HEADERS, type Api, outcomeOf, whenAllowed } from "./abuser";
import { batchUrl, fetchRecord } from "./flood";

const { perGuest, perAddress } = TABLE_CAPS;
const BATCH = 60;
/** One character of 25 bytes. */
const FAMILY = "👨‍👩‍👧‍👦";
/** The guests who, between them, can use up the address's renames. */
const RENAMERS = RATES.renamesPerAddress.points / RATES.renamesPerGuest.points;
const ROOMS_A_RENAMER = 20;

type Settings = Parameters<Api["table"]["create"]["mutate"]>[0];

interface Table {
  readonly host: Api;
  readonly table: string;
}

export interface Filled {
  readonly renamers: readonly Api[];
  /** A game in play in which they all sit. */
  readonly renamersTable: string;
}

function tryCall(call: () => Promise<unknown>): Promise<string> {
  return outcomeOf(whenAllowed(call));
}

function start({ host, table }: Table): Promise<string> {
  return tryCall(() => host.table.start.mutate({ table }));
}

async function addHardBots(at: Table, count = 2): Promise<Table> {
  const add = (): Promise<unknown> =>
    at.host.table.addBot.mutate({ table: at.table, level: "hard" });
  await Promise.all(range(count).map(() => whenAllowed(add)));
  return at;
}

/** Bots at a table that is watched are served sooner. Resolves once a stand-in has a seat there. */
function watchForStandIn({ host, table }: Table): Promise<void> {
  return new Promise((resolve, onError) => {
    const onData = ({ data }: { data: Entry[] }): void => {
      if (data.some(({ event }) => event.type === "stoodIn")) resolve();
    };
    host.table.watch.subscribe({ table }, { onData, onError });
  });
}

/** The steps, in an order in which each meets the cap that it is aimed at, and no other. */
export class Filler {
  /** The address's unfinished tables. */
  readonly #tables = new Set<Table>();
  #guestsUsed = 0;

  constructor(private readonly abuser: Abuser) {}

  get tables(): string[] {
    return Array.from(this.#tables, ({ table }) => table);
  }

  async fill(): Promise<Filled> {
    await this.#startSessions();
    this.abuser.expectAccepted("the long record", [await fetchRecord(this.abuser)], 1);
    const absentee = itemAt(this.#unusedGuests(1), 0);
    const standIns = await this.#seatAbsentees([absentee], () => ({ game: "nox", pace: "slow" }));
    await Promise.all(standIns.map(start));
    await this.#fillChat();
    const { started, waiting } = await this.#sendBatches();
    const filled = await this.#seatRenamers(waiting);
    await this.#checkStandInsCount(absentee, standIns);
    await this.#startPausedBotTables(standIns.length + started.length);
    const hardGames = await this.#seatAbsentees(this.#unusedGuests(40), (i) => ({
      game: itemAt(GAME_IDS, i % GAME_IDS.length),
      pace: "fast",
    }));
    await this.#openWaitingRooms();

    // Only now, as a game that ended would have upset the counts.
    const starts = await Promise.all(hardGames.map(start));
    this.abuser.expectAccepted("games against hard bots", starts, hardGames.length);
    await Promise.any(hardGames.map((at) => whenAllowed(() => watchForStandIn(at))));
    for (const { host, table } of started) await tryCall(() => host.table.resume.mutate({ table }));
    return filled;
  }

  #unusedGuests(count: number): Api[] {
    return this.abuser.guests.slice(this.#guestsUsed, (this.#guestsUsed += count));
  }

  async #create(host: Api, settings: Settings): Promise<Table> {
    const { table } = await whenAllowed(() => host.table.create.mutate(settings));
    const created = { host, table };
    this.#tables.add(created);
    return created;
  }

  async #startSessions(): Promise<void> {
    const { abuser } = this;
    const anonymous = abuser.connect();
    const startOne = async (name: string): Promise<void> => {
      const { token } = await anonymous.session.start.mutate({ name });
      abuser.guests.push(abuser.connect(token));
    };
    const outcomes = await Promise.all(range(182).map((i) => outcomeOf(startOne(`Guest ${i}`))));
    abuser.expectAccepted("sessions", outcomes, RATES.sessionsPerAddress.points);
  }

  /** The longest lines that are allowed, then longer ones, and then a batch that asks for them. */
  async #fillChat(): Promise<void> {
    const { abuser } = this;
    const { table } = abuser.target;
    const post = async (lines: number, characters: number): Promise<string[]> => {
      const text = FAMILY.repeat(characters);
      const outcomes: string[] = [];
      // A guest's lines go one at a time, as three would not fit in a message.
      const posting = abuser.guests.slice(0, 40).map(async (guest, first) => {
        for (let line = first; line < lines; line += 40)
          outcomes.push(await outcomeOf(guest.table.say.mutate({ table, text })));
      });
      await Promise.all(posting);
      return outcomes;
    };
    abuser.expectRefusal("chat lines of 4 kB", await post(80, 160), "chat-full");
    const oversized = await post(510, 500);
    abuser.expectAccepted("chat lines of 12.5 kB", oversized, 0);
    abuser.expectRefusal("chat lines of 12.5 kB", oversized, "too-large");

    const answer = await fetch(batchUrl(abuser, 40), { headers: ABUSER_HEADERS });
    const answers = (await answer.json()) as { error?: { data: { reason: string } } }[];
    const outcomes = answers.map(({ error }) => error?.data.reason ?? "accepted");
    abuser.expectRefusal("an HTTP batch of full pages", outcomes, "too-large");
  }

  /** One guest's message of `table.create` calls, and then one of `table.start` calls. */
  async #sendBatches(): Promise<{ started: Table[]; waiting: Table[] }> {
    const { abuser } = this;
    const host = itemAt(this.#unusedGuests(1), 0);
    const tables: Table[] = [];
    const create = async (): Promise<number> =>
      tables.push(await this.#create(host, { game: "cluedo", pace: "fast" }));
    const creations = await Promise.all(range(BATCH).map(() => outcomeOf(create())));
    abuser.expectAccepted("one message of table.create", creations, perGuest.tables);

    await Promise.all(tables.map((at) => addHardBots(at, 3)));
    const starts = await Promise.all(tables.map(start));
    abuser.expectAccepted("one message of table.start", starts, perGuest.botsOnly);
    const started = tables.filter((_, i) => starts[i] === "accepted");
    // Paused for now, so that none ends while the tables are being counted.
    for (const { table } of started) await whenAllowed(() => host.table.pause.mutate({ table }));
    return { started, waiting: tables.filter((at) => !started.includes(at)) };
  }

  /** They sit in waiting rooms too, as a rename makes an entry at each of a guest's tables. */
  async #seatRenamers(rooms: readonly Table[]): Promise<Filled> {
    const renamers = this.#unusedGuests(RENAMERS);
    const game = await this.#create(itemAt(renamers, 0), { game: "cluedo" });
    const seating = renamers.map(async (guest, i) => {
      // Each room has three seats left.
      for (const { table } of [game, ...rooms.slice(0, i < 3 ? ROOMS_A_RENAMER : 0)])
        await whenAllowed(() => guest.table.sit.mutate({ table }));
    });
    await Promise.all(seating);
    await start(game);
    const renames = renamers.map((guest) =>
      tryCall(() => guest.session.rename.mutate({ name: "Renamer" })),
    );
    this.abuser.expectAccepted("first renames", await Promise.all(renames), RENAMERS);
    return { renamers, renamersTable: game.table };
  }

  /** Each guest sits down with `hard` bots, under the shortest clock, and will never move. */
  #seatAbsentees(guests: readonly Api[], settingsOf: (i: number) => Settings): Promise<Table[]> {
    const seatOne = async (host: Api, i: number): Promise<Table> => {
      const at = await addHardBots(await this.#create(host, { ...settingsOf(i), turnSeconds: 5 }));
      await whenAllowed(() => host.table.sit.mutate({ table: at.table }));
      return at;
    };
    const hosts = guests.flatMap((host) => range(perGuest.botsOnly).map(() => host));
    return Promise.all(hosts.map(seatOne));
  }

  async #checkStandInsCount(host: Api, tables: readonly Table[]): Promise<void> {
    await Promise.all(tables.map((at) => whenAllowed(() => watchForStandIn(at))));
    const outcome = await start(await addHardBots(await this.#create(host, { game: "nox" })));
    this.abuser.expectRefusal(
      "a bots' table beside five of stand-ins",
      [outcome],
      "too-many-tables",
    );
  }

  /** A table that may not start is abandoned, to leave room for the next step. */
  async #startPausedBotTables(already: number): Promise<void> {
    const startOne = async (host: Api): Promise<string> => {
      const at = await addHardBots(await this.#create(host, { game: "nox" }));
      const outcome = await start(at);
      const next = outcome === "accepted" ? host.table.pause : host.table.abandon;
      await whenAllowed(() => next.mutate({ table: at.table }));
      if (outcome !== "accepted") this.#tables.delete(at);
      return outcome;
    };
    const hosts = this.#unusedGuests(40).flatMap((host) => range(5).map(() => host));
    const outcomes = await Promise.all(hosts.map(startOne));
    this.abuser.expectAccepted("paused bots' tables", outcomes, perAddress.botsOnly - already);
  }

  async #openWaitingRooms(): Promise<void> {
    const room = perAddress.tables - this.#tables.size;
    const creations = this.#unusedGuests(20).flatMap((host) =>
      range(5).map(() => outcomeOf(this.#create(host, { game: "nox", listed: true }))),
    );
    const outcomes = await Promise.all(creations);
    this.abuser.expectAccepted("waiting rooms", outcomes, room);
    this.abuser.expectRefusal("waiting rooms", outcomes, "too-many-tables");
  }
}

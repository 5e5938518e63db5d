import { createHash } from "node:crypto";
import { itemAt, range, seededRandom, shuffled } from "@parlour/engine";
import { newId } from "@parlour/host";
import { FULL_TABLE, rateGame } from "@parlour/players";
import { openStore, playerAudience } from "@parlour/store";
import type { Result, Store, StoredEntry, Summary } from "@parlour/store";
import { playBotGames } from "./bot-games";
import { Subject, withDataFolder } from "./subject";

const MODELS = 20;
const BATCH = 500;
/** The guest who is measured, and who has had this many games in a store of any size. */
export const REGULAR = { token: "regular", games: 200 } as const;
/** Half of the other guests are on the leaderboard. */
const GAMES_FOR_EACH_GUEST = 20;
/** One game in so many is rated. */
const RATED_EVERY = 5;

export interface PastGame {
  readonly summary: Summary;
  readonly entries: readonly StoredEntry[];
}

export function playModels(): Promise<PastGame[]> {
  return withDataFolder(async (data) => {
    const subject = await Subject.parlour(`--data=${data}`, "--bot-pause=0");
    await playBotGames(subject.port, MODELS);
    await subject.stop();
    const store = await openStore({ data });
    const summaries = await store.streams.list({ statuses: ["finished"], limit: MODELS });
    const games = await Promise.all(
      summaries.map(async (summary) => ({
        summary,
        entries: await store.streams.read(summary.table, 0),
      })),
    );
    await store.close();
    return games;
  });
}

async function addGuest(store: Store, token: string, isListed: boolean): Promise<string> {
  const id = newId();
  const hash = createHash("sha256").update(token).digest("hex");
  await store.guests.create({ id, name: token, bot: false }, hash);
  if (isListed) await store.ratings.setListed(id, true);
  return id;
}

/** Fills a store with copies of real games, each under a new id and with a result for four guests. */
export async function fill(
  data: string,
  models: readonly PastGame[],
  count: number,
): Promise<void> {
  const store = await openStore({ data });
  const random = seededRandom(1);
  const regular = await addGuest(store, REGULAR.token, true);
  const guests: string[] = [];
  while (guests.length < Math.max(FULL_TABLE, count / GAMES_FOR_EACH_GUEST)) {
    guests.push(await addGuest(store, `Guest ${guests.length}`, guests.length % 2 === 0));
  }

  const append = (number: number): Promise<unknown> => {
    const { summary: model, entries } = itemAt(models, number % models.length);
    const players = new Set(number < REGULAR.games ? [regular] : []);
    while (players.size < FULL_TABLE) players.add(itemAt(guests, random(guests.length)));
    const seats = shuffled([...players], random).map((guest, seat): Result["seats"][number] => ({
      ...{ guest, bot: null, forfeit: null },
      ...{ place: seat + 1, won: seat === 0 },
    }));
    const [table, at] = [newId(), model.since - count + number];
    const members = [...players].flatMap((guest) => [guest, playerAudience(guest)]);
    const isRated = Math.floor(number / models.length) % RATED_EVERY === 0;
    return store.streams.append({
      ...{ table, entries, dueAt: null },
      summary: { ...model, table, since: at, members },
      result: { game: model.game, at, isRated, seats },
    });
  };
  for (let done = 0; done < count; done += BATCH) {
    await Promise.all(range(Math.min(BATCH, count - done)).map((offset) => append(done + offset)));
  }
  await store.ratings.catchUp(rateGame);
  await store.close();
}

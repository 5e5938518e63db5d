import { itemAt, range } from "@parlour/engine";
import { openStore, type StoredEntry, type Summary } from "@parlour/store";
import { newId } from "@parlour/host";
import { playBackToBack } from "./back-to-back";
import { playBotGames } from "./bot-games";
import { median, millisecondsOf } from "../timings";
import { RpcSocket } from "./rpc-socket";
import { NoxTable } from "./nox-table";
import { Subject, withDataFolder } from "./subject";

const MODELS = 20;
const ROUNDS = 5;

interface PastGame {
  readonly summary: Summary;
  readonly entries: readonly StoredEntry[];
}

function playModels(): Promise<PastGame[]> {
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

/** Fills a store with whole copies of real games, each under a new id and a new host. */
async function fill(data: string, models: readonly PastGame[], count: number): Promise<void> {
  const store = await openStore({ data });
  for (let done = 0; done < count; done += 500) {
    const batch = range(Math.min(500, count - done)).map((offset) => {
      const { summary: model, entries } = itemAt(models, (done + offset) % models.length);
      const table = newId();
      const summary = { ...model, table, since: model.since - done - offset, members: [newId()] };
      return store.streams.append({ table, entries, dueAt: null, summary });
    });
    await Promise.all(batch);
  }
  await store.close();
}

async function costsOn(data: string): Promise<Record<string, number>> {
  const began = performance.now();
  const subject = await Subject.parlour(`--data=${data}`);
  const startUp = performance.now() - began;
  try {
    const anonymous = await RpcSocket.open(subject.port);
    const socket = await anonymous.newGuest("Ann");
    const home = (): Promise<unknown> =>
      Promise.all(
        ["mine", "open", "live", "finished", "myFinished"].map((shelf) =>
          socket.call("query", "table.list", { shelf }),
        ),
      );
    const lists: number[] = [];
    while (lists.length < 300) lists.push(await millisecondsOf(home));
    const open = (port: number): Promise<NoxTable> => NoxTable.open(port);
    await playBackToBack(subject, open, 2_500);
    const { cpu } = await playBackToBack(subject, open, 2_500);
    return { "start-up, ms": startUp, "home's lists, ms": median(lists), "a move, µs of CPU": cpu };
  } finally {
    await subject.stop();
  }
}

/** What start-up, home's lists and a move cost with `count` finished games, against a tenth of that. */
export async function longHistory(count: number): Promise<string> {
  const models = await playModels();
  return withDataFolder((small) =>
    withDataFolder(async (large) => {
      await fill(small, models, count / 10);
      await fill(large, models, count);
      const rounds: Record<string, number>[][] = [];
      while (rounds.length < ROUNDS) rounds.push([await costsOn(small), await costsOn(large)]);
      const lines = Object.keys(rounds[0]?.[0] ?? {}).map((figure) => {
        const middle = (store: number): number =>
          median(rounds.map((round) => round[store]?.[figure] ?? NaN));
        const [few, many] = [middle(0), middle(1)];
        return `${figure}: ${many.toFixed(2)} against ${few.toFixed(2)}, ${(many / few).toFixed(2)}×`;
      });
      return `${count} finished games against ${count / 10}; ${lines.join("; ")}`;
    }),
  );
}

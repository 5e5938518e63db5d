import { GAME_IDS } from "@parlour/games";
import { median, millisecondsOf } from "../timings";
import { playBackToBack } from "./back-to-back";
import { NoxTable } from "./nox-table";
import { fill, playModels, REGULAR, type PastGame } from "./past-games";
import { RpcSocket } from "./rpc-socket";
import { Subject, withDataFolder } from "./subject";

const ROUNDS = 5;
const VISITS = 100;

type Costs = Record<string, number>;
type Query = readonly [path: string, input: object];

const ofEachGame = (path: string): Query[] => GAME_IDS.map((game) => [path, { game }]);

/** What each page asks for. */
const PAGES: Readonly<Record<string, readonly Query[]>> = {
  home: ["mine", "joinable", "lively", "finished", "played"].map((shelf) => [
    "table.list",
    { shelf },
  ]),
  "/me": [
    ...ofEachGame("results.summary"),
    ["results.games", { game: GAME_IDS[0], limit: 8 }],
    ["table.list", { shelf: "mine" }],
    ["session.devices", {}],
  ],
  "the leaderboard": ofEachGame("results.leaderboard"),
};

async function pageCosts({ port }: Subject): Promise<Costs> {
  const socket = await RpcSocket.open(port, REGULAR.token);
  const costs: Costs = {};
  for (const [page, queries] of Object.entries(PAGES)) {
    const visit = (): Promise<unknown> =>
      Promise.all(queries.map(([path, input]) => socket.call("query", path, input)));
    const times: number[] = [];
    while (times.length < VISITS) times.push(await millisecondsOf(visit));
    costs[`${page}, ms`] = median(times);
  }
  socket.close();
  return costs;
}

async function moveCost(subject: Subject): Promise<Costs> {
  const open = (port: number): Promise<NoxTable> => NoxTable.open(port);
  await playBackToBack(subject, open, 2_500);
  return { "a move, µs of CPU": (await playBackToBack(subject, open, 2_500)).cpu };
}

function compare(
  count: number,
  models: readonly PastGame[],
  measures: readonly ((subject: Subject) => Promise<Costs>)[],
): Promise<string> {
  async function costsOn(data: string): Promise<Costs> {
    const began = performance.now();
    const subject = await Subject.parlour(`--data=${data}`);
    const costs = { "start-up, ms": performance.now() - began };
    try {
      for (const measure of measures) Object.assign(costs, await measure(subject));
      return costs;
    } finally {
      await subject.stop();
    }
  }

  return withDataFolder((small) =>
    withDataFolder(async (large) => {
      await fill(small, models, count / 10);
      await fill(large, models, count);
      const rounds: Costs[][] = [];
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

/** What start-up, the pages and a move cost with `count` finished games, against a tenth of that. */
export async function longHistory(count: number): Promise<string> {
  return compare(count, await playModels(), [pageCosts, moveCost]);
}

/** The pages alone. They read no finished game's entries, so it saves gigabytes by storing only the first. */
export async function pagesOfLongHistory(count: number): Promise<string> {
  const models = (await playModels()).map((game) => ({
    ...game,
    entries: game.entries.slice(0, 1),
  }));
  return compare(count, models, [pageCosts]);
}

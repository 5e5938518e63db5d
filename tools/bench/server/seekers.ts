import { setTimeout as sleep } from "node:timers/promises";
import { itemAt, range, seededRandom } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { hasPostgres, ThrowawayPostgres } from "@parlour/store/testing";
import { median } from "../timings";
import { RpcSocket } from "./rpc-socket";
import { Subject, withDataFolder } from "./subject";

const ARRIVING_MS = 5_000;
/** One seeker in so many has a second tab. */
const TAB_ODDS = 10;
/** Too few for a table, so they are still seeking when they go. */
const LEAVERS = 3;
const GIVE_UP_MS = 60_000;

async function measure(nodes: readonly Subject[], count: number): Promise<string> {
  const random = seededRandom(1);
  const anyPort = (): number => itemAt(nodes, random(nodes.length)).port;
  const anonymous = await RpcSocket.open(anyPort());
  const newToken = async (name: string): Promise<string> =>
    (await anonymous.call<{ token: string }>("mutation", "session.start", { name })).token;
  const seatsOf = async (token: string): Promise<string[]> => {
    const socket = await RpcSocket.open(anyPort(), token);
    const list = socket.call<{ tables: { table: string }[] }>("query", "table.list", {
      shelf: "mine",
    });
    return (await list.finally(() => socket.close())).tables.map(({ table }) => table);
  };

  const seekers = [];
  while (seekers.length < count) {
    const token = await newToken(`Seeker ${seekers.length}`);
    const tabs = range(random(TAB_ODDS) === 0 ? 2 : 1).map(() => RpcSocket.open(anyPort(), token));
    const game = itemAt(GAME_IDS, random(GAME_IDS.length));
    seekers.push({ token, game, tabs: await Promise.all(tabs), delay: random(ARRIVING_MS) });
  }
  const leavers = await Promise.all(range(LEAVERS).map(() => newToken("Leaver")));
  for (const token of leavers) {
    const socket = await RpcSocket.open(anyPort(), token);
    await socket.first("pairing.seek", { game: GAME_IDS[0], progress: true });
    socket.close();
  }

  const found = await Promise.all(
    seekers.map(async ({ token, game, tabs, delay }) => {
      await sleep(delay);
      const began = performance.now();
      const told = await Promise.race([
        Promise.all(tabs.map((tab) => tab.first<{ table: string }>("pairing.seek", { game }))),
        sleep(GIVE_UP_MS, [], { ref: false }),
      ]);
      return { token, told: told.map(({ table }) => table), wait: performance.now() - began };
    }),
  );
  let twice = 0;
  for (const { token, told } of found) {
    if (new Set([...told, ...(await seatsOf(token))]).size > 1) twice++;
  }
  const gone = (await Promise.all(leavers.map(seatsOf))).flat().length;
  for (const socket of [anonymous, ...seekers.flatMap(({ tabs }) => tabs)]) socket.close();

  const waits = found.map(({ wait }) => wait / 1_000);
  const tables = new Set(found.flatMap(({ told }) => told)).size;
  return (
    `${count} seekers at ${tables} tables, ${twice} seated twice, ${gone} seated after going; ` +
    `waits: median ${median(waits).toFixed(1)} s, longest ${Math.max(...waits).toFixed(1)} s`
  );
}

async function onNodes(nodeCount: number, store: string, count: number): Promise<string> {
  const nodes: Subject[] = [];
  try {
    while (nodes.length < nodeCount) nodes.push(await Subject.parlour(store));
    return await measure(nodes, count);
  } finally {
    await Promise.all(nodes.map((node) => node.stop()));
  }
}

/** So many guests begin to seek within five seconds: on SQLite, and over two nodes on PostgreSQL. */
export async function manySeekers(count: number): Promise<string> {
  const alone = `SQLite: ${await withDataFolder((data) => onNodes(1, `--data=${data}`, count))}`;
  if (!hasPostgres()) return alone;
  const postgres = await ThrowawayPostgres.create();
  try {
    const store = `--database-url=${await postgres.freshDatabase()}`;
    return `${alone}\n  two nodes on PostgreSQL: ${await onNodes(2, store, count)}`;
  } finally {
    await postgres.remove();
  }
}

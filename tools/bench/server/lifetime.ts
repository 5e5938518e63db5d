import { setTimeout as sleep } from "node:timers/promises";
import { itemAt, pick, range, seededRandom } from "@parlour/engine";
import type { TableView } from "@parlour/api";
import { playBotGames } from "./bot-games";
import { megabytes } from "./megabytes";
import { describeTimings, median, millisecondsOf, timings } from "../timings";
import { RpcSocket } from "./rpc-socket";
import { Subject, withDataFolder } from "./subject";

/** The heap once every table has left the server's memory. */
async function heapAtRest(subject: Subject): Promise<number> {
  const metrics = async (): Promise<string> =>
    (await fetch(`http://127.0.0.1:${subject.port}/metrics`)).text();
  for (let waited = 0; !/^parlour_tables_in_memory 0$/m.test(await metrics()); waited++) {
    if (waited > 120) throw new Error("Tables stayed in memory for two minutes");
    await sleep(1_000);
  }
  return (await subject.read({ collect: true })).heap;
}

export async function heapAfterGames(subject: Subject, games: number): Promise<string> {
  await playBotGames(subject.port, games / 10);
  const warm = await heapAtRest(subject);
  await playBotGames(subject.port, games);
  const after = await heapAtRest(subject);
  return `heap ${megabytes(after)} after ${games} games, against ${megabytes(warm)} after warming up on ${games / 10}: ${(after / warm).toFixed(3)}×`;
}

/** Three people who never accuse play Cluedo until the table has this many entries. */
export async function longGame(
  port: number,
  entries: number,
): Promise<{ at: { table: string }; sockets: RpcSocket[] }> {
  const random = seededRandom(1);
  const anonymous = await RpcSocket.open(port);
  const sockets = await Promise.all(range(3).map(() => anonymous.newGuest("Ann")));
  const at = await itemAt(sockets, 0).call<{ table: string }>("mutation", "table.create", {
    game: "cluedo",
  });
  for (const socket of sockets) await socket.call("mutation", "table.sit", at);
  await itemAt(sockets, 0).call("mutation", "table.start", at);
  for (let seat = 0; ;) {
    const socket = itemAt(sockets, seat);
    const { legal, version, status } = await socket.call<TableView>("query", "table.get", at);
    if (version >= entries || status !== "playing") return { at, sockets };
    const patient = legal.filter(({ type }) => type !== "accuse");
    if (patient.length === 0) seat = (seat + 1) % sockets.length;
    else
      await socket.call("mutation", "table.act", {
        ...at,
        id: `${version}`,
        version,
        command: pick(patient, random),
      });
  }
}

/** The very first request that a new process answers, for a table of so many entries. */
export function firstRequest(entries: number): Promise<string> {
  return withDataFolder(async (data) => {
    let subject = await Subject.parlour(`--data=${data}`);
    const { at } = await longGame(subject.port, entries);
    const waits: number[] = [];
    while (waits.length < 9) {
      await subject.stop();
      subject = await Subject.parlour(`--data=${data}`);
      const socket = await RpcSocket.open(subject.port);
      waits.push(await millisecondsOf(() => socket.call("query", "table.get", at)));
    }
    await subject.stop();
    return `first request at ${entries} entries: median ${median(waits).toFixed(0)} ms, worst ${Math.max(...waits).toFixed(0)} ms of ${waits.length} restarts`;
  });
}

/** Calls that are refused at a table that has grown to its limit. */
export async function refusals(subject: Subject, entries: number): Promise<string> {
  const { at, sockets } = await longGame(subject.port, entries);
  const host = itemAt(sockets, 0);
  const { version } = await host.call<TableView>("query", "table.get", at);
  const waits: number[] = [];
  while (waits.length < 200) {
    const path = waits.length % 2 === 0 ? "table.say" : "table.pause";
    const refused = (): Promise<unknown> =>
      host.call("mutation", path, { ...at, text: "Hello" }).then(
        () => Promise.reject(new Error(`${path} was accepted`)),
        () => undefined,
      );
    waits.push(await millisecondsOf(refused));
  }
  return `a refusal at ${version} entries: ${describeTimings(timings(waits))}`;
}

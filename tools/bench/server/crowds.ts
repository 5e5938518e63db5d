import { setTimeout as sleep } from "node:timers/promises";
import { range } from "@parlour/engine";
import { describeTimings, millisecondsOf, timings } from "../timings";
import { megabytes } from "./megabytes";
import { RpcSocket } from "./rpc-socket";
import { NoxTable } from "./nox-table";
import type { Subject } from "./subject";

const MOVE_EVERY_MS = 2_500;
const SLOW_MS = 50;
const AT_ONCE = 50;

/** Opens things a batch at a time, so that the listening socket's backlog never overflows. */
async function openMany<Thing>(count: number, open: () => Promise<Thing>): Promise<Thing[]> {
  const things: Thing[] = [];
  while (things.length < count) {
    const batch = range(Math.min(AT_ONCE, count - things.length));
    things.push(...(await Promise.all(batch.map(open))));
  }
  return things;
}

/** Many tables of four, each making a move every 2.5 s: the time until every seat has the move. */
export async function manyTables(subject: Subject, count: number, turns: number): Promise<string> {
  const tables = await openMany(count, async () => {
    const table = await NoxTable.open(subject.port);
    for (const socket of table.sockets) socket.attend(table.id);
    return table;
  });
  const before = await subject.read();
  const began = performance.now();
  const waits: number[] = [];
  await Promise.all(
    tables.map(async (table, index) => {
      for (const turn of range(turns)) {
        const due = began + (turn + index / count) * MOVE_EVERY_MS;
        await sleep(Math.max(0, due - performance.now()));
        if (!table.isOver()) waits.push(await millisecondsOf(() => table.move()));
      }
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  const { cpu, peakRss } = await subject.read();
  for (const table of tables) table.close();
  const slow = waits.filter((wait) => wait > SLOW_MS).length / waits.length;
  return [
    `${count} tables, ${(waits.length / seconds).toFixed(0)} moves a second`,
    describeTimings(timings(waits)),
    `${(100 * slow).toFixed(1)}% took over ${SLOW_MS} ms`,
    `${((cpu - before.cpu) / waits.length).toFixed(0)} µs of CPU a move, peak memory ${megabytes(peakRss)}`,
  ].join("; ");
}

/** One table before a crowd: the time until the last spectator has the move. */
export async function manySpectators(
  subject: Subject,
  count: number,
  moves: number,
): Promise<string> {
  const table = await NoxTable.open(subject.port);
  let heard = 0;
  let everyoneHeard: (() => void) | undefined;
  const sockets = await openMany(count, async () => {
    const socket = await RpcSocket.open(subject.port);
    socket.attend(table.id);
    await new Promise<void>((caughtUp) => {
      socket.watch(table.id, () => {
        caughtUp();
        if (++heard === count) everyoneHeard?.();
      });
    });
    return socket;
  });

  const waits: number[] = [];
  while (waits.length < moves && !table.isOver()) {
    await sleep(250);
    heard = 0;
    const told = new Promise<void>((resolve) => (everyoneHeard = resolve));
    waits.push(await millisecondsOf(() => Promise.all([table.move(), told])));
  }
  for (const closable of [table, ...sockets]) closable.close();
  return `${count} spectators; ${describeTimings(timings(waits))}`;
}

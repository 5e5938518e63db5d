// Four people at another address. A refusal of any of their calls is thrown.
import { setTimeout as sleep } from "node:timers/promises";
import type { TableView } from "@parlour/api";
import { itemAt, pick, seededRandom } from "@parlour/engine";
import { NoxTable } from "../bench/server/nox-table";
import type { RpcSocket } from "../bench/server/rpc-socket";
import { millisecondsOf } from "../bench/timings";

/** Far quicker than people, and still within a guest's limit on calls. */
const THINK_MS = 15;
const LEAST_BOT_MOVES = 3;

/** In milliseconds. */
export interface Waits {
  /** From sending a move until all four have it. */
  readonly moves: number[];
  /** From a move until the `hard` bot's answer to it, with the bot's own pause. */
  readonly bot: number[];
}

async function playTogether(table: NoxTable, moves: number[]): Promise<void> {
  while (!table.isOver()) {
    moves.push(await millisecondsOf(() => table.move()));
    await sleep(THINK_MS);
  }
}

async function playHardBot(
  socket: RpcSocket,
  waits: number[],
  mayStop: () => boolean,
): Promise<void> {
  const random = seededRandom(1);
  const settings = { game: "nox", pace: "fast" };
  const at = await socket.call<{ table: string }>("mutation", "table.create", settings);
  await socket.call("mutation", "table.sit", at);
  await socket.call("mutation", "table.addBot", { ...at, level: "hard" });
  await socket.call("mutation", "table.start", at);
  let seen = 0;
  let wake: (() => void) | undefined;
  socket.watch(at.table, (entries) => {
    seen = entries.at(-1)?.seq ?? seen;
    wake?.();
  });
  while (waits.length < LEAST_BOT_MOVES || !mayStop()) {
    const { status, legal, version } = await socket.call<TableView>("query", "table.get", at);
    if (status === "finished") return;
    if (status !== "playing") throw new Error(`The game against the hard bot is ${status}`);
    if (legal.length > 0) {
      const move = { ...at, id: `move-${version}`, version, command: pick(legal, random) };
      await socket.call("mutation", "table.act", move);
      continue;
    }
    const began = performance.now();
    while (seen <= version) await new Promise<void>((resolve) => (wake = resolve));
    waits.push(performance.now() - began);
  }
}

/**
 * They play a game of Nox to its end, while the first of them also plays a `hard` bot. That game
 * goes at the bot's pace, so a short run leaves it unfinished. In a long one, the four play on.
 */
export async function play(port: number, isShort: boolean): Promise<Waits> {
  const waits: Waits = { moves: [], bot: [] };
  const tables = [await NoxTable.open(port)];
  const first = itemAt(tables, 0);
  const botGame = { isOver: false };
  const playOn = async (): Promise<void> => {
    await playTogether(first, waits.moves);
    while (!isShort && !botGame.isOver) {
      // New guests each time, who must stay within their address's limit on sessions.
      await sleep(2_000);
      const next = await NoxTable.open(port);
      tables.push(next);
      await playTogether(next, waits.moves);
    }
  };
  await Promise.all([
    playOn(),
    playHardBot(itemAt(first.sockets, 0), waits.bot, () => isShort && first.isOver()).then(
      () => (botGame.isOver = true),
    ),
  ]);
  for (const table of tables) table.close();
  return waits;
}

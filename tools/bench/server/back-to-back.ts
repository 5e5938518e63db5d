import { range, sum } from "@parlour/engine";
import { SEATS, type BenchTable } from "./nox-table";
import type { Subject } from "./subject";

const TABLES = 50;
/** Short enough that few games end first, so that all fifty tables stay busy. */
const MOVES_A_TABLE = 100;

export interface MoveCost {
  /** The server's, in microseconds. */
  readonly cpu: number;
  /** For each client. */
  readonly bytes: number;
  readonly movesASecond: number;
}

/** Plays at least this many moves on fifty tables at once. Seating them is not counted. */
export async function playBackToBack(
  subject: Subject,
  openTable: (port: number) => Promise<BenchTable>,
  moves: number,
): Promise<MoveCost> {
  const total = { moves: 0, cpu: 0, bytes: 0, milliseconds: 0 };
  while (total.moves < moves) {
    const tables = await Promise.all(range(TABLES).map(() => openTable(subject.port)));
    const each = Math.min(MOVES_A_TABLE, Math.ceil(moves / TABLES));
    const before = await subject.read();
    const began = performance.now();
    const made = await Promise.all(
      tables.map(async (table) => {
        let count = 0;
        for (; count < each && !table.isOver(); count++) await table.move();
        return count;
      }),
    );
    total.milliseconds += performance.now() - began;
    const after = await subject.read();
    total.moves += sum(made);
    total.cpu += after.cpu - before.cpu;
    total.bytes += after.bytes - before.bytes;
    for (const table of tables) table.close();
  }
  return {
    cpu: total.cpu / total.moves,
    bytes: total.bytes / total.moves / SEATS,
    movesASecond: (total.moves / total.milliseconds) * 1000,
  };
}

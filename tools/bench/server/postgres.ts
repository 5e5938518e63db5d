import { readFileSync } from "node:fs";
import { ThrowawayPostgres } from "@parlour/store/testing";
import { playBackToBack } from "./back-to-back";
import { manyTables } from "./crowds";
import { NoxTable } from "./nox-table";
import { Subject } from "./subject";

/** Microseconds of CPU that PostgreSQL's processes have had, where Linux tells. */
async function databaseCpu(postgres: ThrowawayPostgres, url: string): Promise<number> {
  const rows = await postgres.query(url, "select pid from pg_stat_activity");
  return rows.reduce<number>((total, { pid }) => {
    try {
      return (
        total + Number(readFileSync(`/proc/${Number(pid)}/schedstat`, "utf8").split(" ")[0]) / 1000
      );
    } catch {
      return total;
    }
  }, 0);
}

/** One node on a PostgreSQL of this machine: back to back, and then at the pace of real tables. */
export async function onPostgres(moves: number, tables: number): Promise<string> {
  const postgres = await ThrowawayPostgres.create();
  try {
    const url = await postgres.freshDatabase();
    const subject = await Subject.parlour(`--database-url=${url}`);
    const open = (port: number): Promise<NoxTable> => NoxTable.open(port);
    const size = async (): Promise<number> => {
      const rows = await postgres.query(url, "select pg_database_size(current_database()) as size");
      return Number(rows[0]?.size);
    };
    try {
      await playBackToBack(subject, open, moves);
      const before = { cpu: await databaseCpu(postgres, url), size: await size() };
      const cost = await playBackToBack(subject, open, moves);
      const cpu = ((await databaseCpu(postgres, url)) - before.cpu) / moves;
      const stored = ((await size()) - before.size) / moves;
      return [
        `back to back, a move costs the node ${cost.cpu.toFixed(0)} µs and PostgreSQL ${cpu.toFixed(0)} µs of CPU`,
        `it stores ${stored.toFixed(0)} bytes; ${cost.movesASecond.toFixed(0)} moves a second`,
        await manyTables(subject, tables, 12),
      ].join("; ");
    } finally {
      await subject.stop();
    }
  } finally {
    await postgres.remove();
  }
}

import { randomUUID } from "node:crypto";
import { assemble } from "../assemble";
import type { Store } from "../store";
import { postgresCommit } from "./commit";
import { connectPostgres, explain } from "./connect";
import { Notices } from "./notices";
import { RollCall } from "./roll-call";
import { TIMINGS, type Timings } from "./timings";

/** Joins the nodes that share this database, as a new one. */
export async function openPostgres(url: string, timings: Timings = TIMINGS): Promise<Store> {
  const connection = await connectPostgres(url, timings.patience);
  const node = randomUUID();
  const notices = new Notices(url, node, timings);
  try {
    await notices.start();
  } catch (error) {
    notices.stop();
    await connection.close();
    throw explain(error);
  }
  const rollCall = new RollCall(connection.db, node, timings);
  await rollCall.start();

  return assemble({
    db: connection.db,
    commit: postgresCommit(connection.db, node, () => notices.doubt()),
    peers: {
      shared: true,
      listen: (listener) => notices.listen(listener),
      report: (table, attendance) => rollCall.report(table, attendance),
      attendance: (tables) => rollCall.others(tables),
    },
    async close() {
      notices.stop();
      await rollCall.stop();
      await connection.close();
    },
  });
}

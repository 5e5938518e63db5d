import { join } from "node:path";
import { Sessions } from "@parlour/api";
import { joinStore } from "@parlour/store";
import { sharedPostgres } from "@parlour/store/testing/shared-postgres";
import Sqlite from "better-sqlite3";
import { httpClient } from "./clients";
import { openHouse, scratchFolder, type House } from "./house";

/** For `describe.each`: a house on SQLite and, where it is installed, two nodes on PostgreSQL. */
export function eachStore() {
  const postgres = sharedPostgres();
  const onSqlite = async (options = {}) => {
    const data = scratchFolder();
    const house = await openHouse({ ...options, location: { data } });
    const sql = async (text: string) =>
      void new Sqlite(join(data, "parlour.db")).exec(text).close();
    return { house, other: house, sql };
  };
  const onPostgres = async (options = {}) => {
    const location = { databaseUrl: await postgres().freshDatabase() };
    const house = await openHouse({ ...options, location });
    const other = await openHouse({ ...options, location, clock: house.clock });
    return { house, other, sql: (text: string) => postgres().query(location.databaseUrl, text) };
  };
  return [["SQLite", onSqlite], ...(postgres ? [["two nodes on PostgreSQL", onPostgres]] : [])];
}

/** The operator's calls, with a key made as `parlour operator` makes it. */
export async function operatorOf({ location, clock, origin }: House) {
  const store = await joinStore(location);
  const key = await new Sessions(store, clock).newOperatorKey(clock.now() + 3_600_000);
  await store.close();
  return httpClient(origin, key).operator;
}

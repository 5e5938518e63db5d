import { afterAll, beforeAll } from "vitest";
import { hasPostgres, ThrowawayPostgres } from "./postgres";

/** One server for a file of tests, reached by calling the result. None if it is not installed. */
export function sharedPostgres() {
  if (!hasPostgres()) return undefined;
  let postgres: ThrowawayPostgres;
  beforeAll(async () => {
    postgres = await ThrowawayPostgres.create();
  });
  afterAll(() => postgres.remove());
  return () => postgres;
}

import { expect, it, onTestFinished, vi } from "vitest";
import { capacityOf } from "../capacity";
import { ratingsOf } from "../ratings";
import { resultsOf } from "../results";
import { streamsOf } from "../streams";
import { scratchFolder } from "../testing/samples";
import { connectSqlite } from "./connect";

const page = { statuses: ["finished", "abandoned"], limit: 20 };
const after = { since: 5, table: "t" };

// What keeps a request's cost from growing with the number of past games.
it.each([
  ["read", ["t", 5], "entries USING PRIMARY KEY (table_id=? AND seq>?)"],
  ["tablesOf", ["ann"], "participants USING PRIMARY KEY (guest=?)"],
  ["tally", ["ann", "nox"], "results_of_guest (guest=?)"],
  ["againstGuests", ["ann", "nox", 5], "results_of_guest (guest=?)"],
  ["catchUp", [], "results_in_order (rated_as=?)"],
  ["best", ["nox", 5], "ratings_best (game=?)"],
  ["due", [5, 20], "streams_due (due_at<?)"],
  ["ofServer", [9], "INDEX summaries_active"],
  ["ofGuest", ["ann"], "summaries_active (creator=?)"],
  ["list", [page], "listings_newest (audience=? AND status=?)"],
  [
    "list",
    [{ ...page, member: "ann", after }],
    "listings_newest (audience=? AND status=? AND (since,table_id)<(?,?))",
  ],
  [
    "list",
    [{ ...page, member: "ann", game: "nox", after }],
    "listings_newest_of_game (audience=? AND game=? AND status=? AND (since,table_id)<(?,?))",
  ],
])("answers %s%j from an index", async (method, args, expected) => {
  const connection = await connectSqlite(scratchFolder());
  onTestFinished(() => connection.close());
  const prepare = vi.spyOn(connection.sqlite, "prepare");
  const parts = [resultsOf, ratingsOf, streamsOf, capacityOf].map((of) => of(connection.db));
  await Object.assign(...parts)[method](...args);

  const [[query]] = prepare.mock.calls;
  const values = Array.from(query.matchAll(/\?/g), () => 1);
  const steps = connection.sqlite.prepare(`explain query plan ${query}`).all(values);
  const plan = steps.map(({ detail }) => detail).join("\n");
  expect(plan).toContain(expected);
  expect(plan).not.toMatch(/^SCAN (?!page|.*summaries_active)/m);
  const innerSorts = steps.filter(({ parent, detail }) => parent !== 0 && /ORDER BY/.test(detail));
  expect(innerSorts).toEqual([]);
});

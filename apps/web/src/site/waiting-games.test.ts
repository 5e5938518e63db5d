import { expect, it } from "vitest";
import { waitingGames } from "./waiting-games";

it("puts the nearest deadline first, then people, then bots, and leaves out what can wait", () => {
  const people = [{}, {}];
  const yours = (deadline) => ({ yourMove: true, deadline });
  const own = [
    { table: "bots", seats: [{}, { bot: "easy" }], live: yours(null) },
    { table: "deserted", seats: [{}, { standIn: "left" }], live: yours(null) },
    { table: "theirs", seats: people, live: { yourMove: false, deadline: "2030-01-01" } },
    { table: "rematch", seats: people, invited: true },
    { table: "later", seats: people, live: yours("2030-01-03") },
    { table: "open", seats: people },
    { table: "sooner", seats: people, live: yours("2030-01-02") },
  ];
  expect(waitingGames(own).map(({ table }) => table)).toEqual([
    "sooner",
    "later",
    "rematch",
    "bots",
    "deserted",
  ]);
});

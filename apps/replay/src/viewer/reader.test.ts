import { expect, it } from "vitest";
import { readerOf } from "./reader";

const [PERSON, BOT] = [{ name: "Ann" }, { name: "Bot", bot: "easy" }];

it.each([
  ["the link's seat", { seats: [PERSON, BOT, BOT] }, [2, 1], 2],
  ["the seat in view", { seats: [PERSON, PERSON] }, ["all", 0], 0],
  ["the seat that played on", { seats: [PERSON, PERSON], branch: { seat: 1 } }, [null], 1],
  ["the only person", { seats: [BOT, PERSON, BOT] }, [null], 1],
  ["nobody, among several people", { seats: [PERSON, PERSON, BOT] }, ["all"], null],
])("a review speaks to %s", (_, record, views, reader) => {
  expect(readerOf(record, views)).toBe(reader);
});

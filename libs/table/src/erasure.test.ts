import { describe, expect, it } from "vitest";
import { decideOrder } from "./decide";
import { erase, erasedBy, erasureOf, wordsIn } from "./erasure";
import { evolve, openTable } from "./state";
import { given, guest } from "./testing";
import { viewOf } from "./view";

const say = (text) => ({ type: "say", text });

function evening() {
  return given("nox", { people: ["Secret", "Bob"], bots: 1 })
    .when("Secret", { type: "addBot", level: "easy", name: "Secret bot" })
    .when({ ...guest("Secret"), name: "Secret too" }, { type: "rename" })
    .when("Secret", say("Secret words"))
    .when("Bob", say("Hello"))
    .when("Secret", { type: "start" })
    .playOut()
    .when("Onlooker", say("Bravo"));
}

const entriesOf = (table) => table.steps.map(({ entry }) => entry);
const wordsBy = (entries, name) =>
  wordsIn(entries).filter(({ author }) => author === guest(name).id);

describe("erasing a guest", () => {
  const table = evening();
  const erased = erasureOf(wordsBy(entriesOf(table), "Secret"), "all");
  table.commit(decideOrder(table.state, erased, table.world));
  const after = entriesOf(table).map((entry) =>
    erasedBy(erased).includes(entry.seq) ? erase(entry, erased) : entry,
  );

  it("takes their names, their lines and their bots' names, and nobody else's", () => {
    expect(wordsIn(after).map(({ event }) => [event.name, event.text].join(" ").trim())).toEqual([
      ...["[removed]", "Bob", "Ada", "[removed]", "[removed]"],
      ...["[removed] [removed]", "Bob Hello", "Onlooker Bravo"],
    ]);
    expect(erasureOf(wordsBy(after, "Secret"), "all")).toBeUndefined();
  });

  it("gives the same table to those who heard of it and those who read it afresh", () => {
    const afresh = after.slice(1).reduce(evolve, openTable(table.state.rules, after[0]));
    expect(viewOf(afresh, undefined, table.now)).toEqual(table.view());
    expect(table.view().seats.map(({ name }) => name)).toEqual([
      "[removed]",
      "Bob",
      "Ada",
      "[removed]",
    ]);
  });

  it("keeps no seat for them at a rematch", () => {
    expect(table.rematch("Bob").view().status).toBe("playing");
  });
});

it("a line from format 1 has an author only if it was said from a seat", () => {
  const entries = entriesOf(evening());
  for (const { event } of entries) if (event.type === "said") delete event.guest;
  const lines = wordsIn(entries).filter(({ event }) => event.type === "said");
  expect(lines.map(({ author }) => author)).toEqual(["guest-Secret", "guest-Bob", undefined]);
});

it("a bot's name is the host's who gave it, where format 1 passed the role on too", () => {
  const table = given("nox", { people: ["Ann", "Bob"] })
    .when("Ann", { type: "leave" })
    .when("Bob", { type: "addBot", level: "easy", name: "Pet" });
  const entries = entriesOf(table);
  for (const { event } of entries) if (event.type === "hostChanged") delete event.guest;
  expect(wordsBy(entries, "Bob").map(({ event }) => event.name)).toEqual(["Bob", "Pet"]);
});

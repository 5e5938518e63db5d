import { pick } from "@parlour/engine";
import { GAME_IDS, GAMES } from "@parlour/games";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evolveOwn, ownTable, ownView } from "./own-table";
import { given, guest } from "./testing";
import { AWAY_MS } from "./view";

const GUESTS = [guest("Host"), guest("Ann"), guest("Bob"), guest("Prog", true)];
const VIEWERS = [...GUESTS, guest("Stranger"), undefined];

/** Any guest asks for anything, though seldom for what would end the table's life early. */
function doSomething(table) {
  const { random, state } = table;
  const who = { ...pick(GUESTS, random), name: pick(["Ann", "Bob", "Cy"], random) };
  const seat = pick([{ id: "s2" }, ...state.seating.seats], random).id;
  const role = GAMES[state.seating.game].roles[random(7)];
  const often = [
    ...[{ type: "sit", role }, { type: "sit" }, { type: "addBot", level: "easy" }],
    ...["remove", "handOver"].map((type) => ({ type, seat })),
    ...["start", "reclaim", "takeHost", "skip", "pause", "resume", "rename", "rematch"].map(
      (type) => ({ type }),
    ),
    { type: "configure", turnSeconds: pick([null, 30], random) },
    { type: "configure", listed: random(2) === 0 },
    { type: "say", text: "Hello" },
  ];
  const command = pick(random(25) === 0 ? [{ type: "leave" }, { type: "abandon" }] : often, random);
  table.away.set(pick(GUESTS, random).id, table.wait(random(5_000)).now - random(3) * AWAY_MS);
  if (state.phase === "playing" && random(3) === 0) {
    if (table.duty.task === "timeout" && random(4) === 0) table.doDuty();
    else table.playOn();
  } else if (!table.refusal(who, command)) table.when(who, command);
}

/** Each viewer asks once, then reads only their own entries, as JSON, while the table lives on. */
function expectFollowed(table, steps) {
  const overWire = (value) => JSON.parse(JSON.stringify(value));
  const pages = VIEWERS.map((who) => {
    const [view, entries] = overWire([table.view(who), table.entries(who)]);
    return { who, state: ownTable(table.state.rules, view, entries) };
  });
  for (let step = 0; step <= steps; step++) {
    for (const page of pages) {
      const entries = overWire(table.entries(page.who, page.state.version));
      if (step > 0 && entries.length === 0) continue;
      page.state = entries.reduce(evolveOwn, page.state);
      expect(JSON.stringify(ownView(page.state, table.now))).toBe(
        JSON.stringify(table.view(page.who)),
      );
    }
    if (step === steps - 1 && table.state.phase === "playing") table.playOut();
    else doSomething(table);
  }
  expect(JSON.stringify(VIEWERS.map((who) => table.entries(who)))).not.toContain("guest");
}

describe.each(GAME_IDS)("at %s", (game) => {
  it("one view and then a viewer's own entries give the view that the server would", () => {
    const seen = new Set();
    fc.assert(
      fc.property(fc.nat(), fc.nat(60), (seed, before) => {
        const table = given(game, { seed });
        for (let step = 0; step < before; step++) doSomething(table);
        expectFollowed(table, 150);
        for (const { entry } of table.steps) seen.add(entry.event.type);
        const asker = GUESTS.find((who) => !table.refusal(who, { type: "rematch" }));
        if (asker) expectFollowed(table.rematch(asker), 40);
      }),
      { seed: 12, numRuns: 40 },
    );
    const rare = ["unseated", "hostChanged", "stoodIn", "returned", "abandoned", "ended"];
    expect([...seen]).toEqual(expect.arrayContaining(rare));
  });
});

it("a viewer finds their seat among entries that do not mark it, as format 1's do not", () => {
  const table = given("nox", { people: ["Ann", "Bob"] });
  for (const { entry } of table.steps) delete entry.event.host;
  expect(JSON.stringify(table.entries("Ann"))).toBe(JSON.stringify(table.entries()));
  expectFollowed(table, 60);
});

it("a page skips an event that it does not know", () => {
  const table = given("nox");
  const state = ownTable(table.state.rules, table.view(), table.entries());
  const news = { seq: 2, at: table.view().now, kind: "table", event: { type: "invented" } };
  expect(ownView(evolveOwn(state, news), table.now)).toEqual({ ...table.view(), version: 2 });
});

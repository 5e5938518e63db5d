import { describe, expect, it } from "vitest";
import { ALLOWANCES } from "./allowances";
import { given, givenDealt, guest } from "./testing";

/** Repeats commands until one is refused. Gives the reason. */
function untilRefused(table, next) {
  for (let count = 0; count < 20_000; count++) {
    const [who, command] = next(count);
    const reason = table.refusal(who, command);
    if (reason) return reason;
    table.when(who, command);
  }
}

const forTwo = (terms = {}) => {
  const table = givenDealt("nox", {
    people: ["Ann", "Bob"],
    options: { roundLimit: true },
    ...terms,
  });
  table.maxEntries = 900;
  return table;
};
const say = (text) => ({ type: "say", text });

describe("nothing that one player repeats ends the game", () => {
  it.each([
    [
      "renaming",
      (n) => [{ ...guest("Bob"), name: `Bob ${n}` }, { type: "rename" }],
      "too-many-changes",
    ],
    [
      "the pace",
      (n) => ["Ann", { type: "configure", pace: n % 2 ? "slow" : "fast" }],
      "too-many-changes",
    ],
    ["pausing", (n) => ["Ann", { type: n % 2 ? "resume" : "pause" }], "too-many-changes"],
    ["chat", () => ["Bob", say("Hello")], "chat-full"],
  ])("not %s", (_, next, reason) => {
    const table = forTwo();
    expect(untilRefused(table, next)).toBe(reason);
    expect(table.state.version).toBeGreaterThan(table.maxEntries);
    expect(table.refusal("Ann", say("Still here"))).toBeUndefined();
    expect(table.playOut().state.status).toBe("finished");
  });

  it("not taking the seat back from a stand-in, after which a move still does", () => {
    const table = forTwo({ turnSeconds: 5 });
    expect(untilRefused(table, () => (table.doDuty(), ["Ann", { type: "reclaim" }]))).toBe(
      "too-many-changes",
    );
    expect(table.when("Ann", table.move("Ann")).playOut().state.status).toBe("finished");
  });

  it("not taking the host's role in turns, after which the host can still leave", () => {
    const table = forTwo();
    for (const name of ["Ann", "Bob"]) table.away.set(guest(name).id, 0);
    expect(untilRefused(table, (n) => [n % 2 ? "Ann" : "Bob", { type: "takeHost" }])).toBe(
      "too-many-changes",
    );
    expect(table.when("Ann", { type: "leave" }).view("Bob").youHost).toBe(true);
  });

  it("not chatting from one new seat after another, which leaves the players their chat", () => {
    const table = given("nox", { people: ["Ann"], bots: 1 });
    const long = say("🇬🇧".repeat(500));
    const visit = [{ type: "sit" }, long, { type: "leave" }];
    expect(untilRefused(table, (n) => ["Bob", visit[n % 3]])).toBe("chat-full");
    expect(table.when("Ann", { type: "start" }).refusal("Ann", long)).toBeUndefined();
  });

  it("not sitting down and getting up, after which the host can still start", () => {
    const table = given("nox", { people: ["Ann"], bots: 1 });
    expect(untilRefused(table, (n) => ["Bob", { type: n % 2 ? "leave" : "sit" }])).toBe(
      "table-too-long",
    );
    expect(table.when("Ann", { type: "start" }).state.status).toBe("playing");
  });
});

it("a game is abandoned at its limit of events, and then takes no more chat", () => {
  const table = forTwo();
  table.maxEntries = 10;
  expect(table.playOut().view().abandoned).toBe("too-long");
  expect(table.refusal("Ann", say("Oh"))).toBe("table-too-long");
});

it("chat is bounded in bytes: by the line, and by the seat", () => {
  const table = forTwo();
  expect(table.refusal("Ann", say("👩‍👩‍👧‍👦".repeat(500)))).toBe("too-large");
  expect(untilRefused(table, () => ["Ann", say("🇬🇧".repeat(500))])).toBe("chat-full");
  expect(table.state.usage.chatBytes).toBeLessThanOrEqual(ALLOWANCES.chatBytesPerSeat);
  expect(table.state.usage.chatLines).toBe(63);
});

import { expect, it } from "vitest";
import { cardLineOf, showsAsBot } from "./standing";

it.each([
  [{ awaited: 1 }, { says: "turn", seat: 1 }],
  [{ awaited: 2 }, { says: "answer", seat: 2 }],
  [{ awaited: 2, yourMove: true }, { says: "yourMove" }],
  [{ awaited: 1, yourStandIn: true }, { says: "standIn" }],
  [{ awaited: null, halt: "paused", yourStandIn: true }, { says: "paused" }],
  [{ awaited: null, halt: "empty", yourStandIn: true }, { says: "comeBack" }],
  [{ awaited: null, halt: "empty" }, { says: "empty" }],
])("says of a game that stands as %j: %j", (live, line) => {
  expect(cardLineOf({ status: "playing", live: { turn: 1, ...live } })).toEqual(line);
});

it("says whom a rematch waits for", () => {
  const offer = { status: "open", seats: [{}, { reserved: true }] };
  expect(cardLineOf({ ...offer, invited: true })).toEqual({ says: "invited" });
  expect(cardLineOf(offer)).toEqual({ says: "unanswered" });
  expect(cardLineOf({ ...offer, seats: [{}, {}] })).toEqual({ says: "open" });
});

it.each([
  ["playing", {}, false],
  ["playing", { bot: "external" }, true],
  ["playing", { standIn: "late" }, false],
  ["playing", { standIn: "away" }, true],
  ["finished", { standIn: "away" }, false],
  ["finished", { standIn: "left" }, true],
])("in a game that is %s, shows the seat %j as a bot: %s", (status, seat, isBot) => {
  expect(showsAsBot({ status }, seat)).toBe(isBot);
});

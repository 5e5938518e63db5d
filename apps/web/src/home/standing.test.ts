import { expect, it } from "vitest";
import { cardLineOf } from "./standing";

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

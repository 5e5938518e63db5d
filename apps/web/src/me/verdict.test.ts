import { expect, it } from "vitest";
import { verdictOf } from "./verdict";

const seat = (place, more = {}) => ({
  name: "",
  bot: null,
  place,
  won: false,
  forfeit: null,
  ...more,
});
const winner = seat(1, { won: true });
const leaver = seat(4, { forfeit: "left" });

it.each([
  ["won", [winner, winner, seat(3)]],
  ["placed", [seat(2), winner, seat(3)]],
  ["placed", [seat(1), leaver]],
  ["lost", [seat(2), winner, seat(2), leaver]],
  ["nobody", [seat(1), seat(1)]],
  ["left", [leaver, winner]],
])("calls a game %s", (verdict, seats) => {
  expect(verdictOf({ seats, you: 0 })).toBe(verdict);
});

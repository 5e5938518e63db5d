import { range } from "@parlour/engine";
import { expect, it } from "vitest";
import { CORRIDOR, DOORS, isRoom, neighbours, PLAN, ROOM_LETTERS, STARTS } from "./board";
import { ROOMS, SUSPECTS } from "./cards";
import { stepsInto, walksFrom } from "./walks";

/** From each start square, into each of `ROOMS`. */
const FEWEST_STEPS = {
  scarlett: [23, 19, 31, 26, 18, 21, 12, 8, 10],
  mustard: [23, 19, 31, 26, 18, 21, 12, 8, 8],
  white: [13, 8, 25, 22, 28, 33, 24, 24, 16],
  green: [24, 8, 10, 13, 19, 24, 24, 31, 23],
  peacock: [23, 9, 7, 10, 17, 23, 23, 30, 22],
  plum: [32, 21, 24, 19, 11, 8, 10, 21, 21],
};

/** For each roll from 2 to 12, with the pawns on their start squares. */
const DESTINATIONS = {
  scarlett: [2, 2, 4, 4, 6, 7, 11, 13, 18, 20, 25],
  mustard: [3, 3, 6, 6, 9, 9, 14, 15, 19, 20, 25],
  white: [1, 1, 1, 2, 2, 4, 5, 7, 7, 11, 12],
  green: [1, 1, 1, 2, 2, 4, 5, 8, 9, 14, 15],
  peacock: [2, 2, 4, 4, 7, 8, 12, 13, 19, 19, 25],
  plum: [2, 2, 4, 4, 6, 7, 10, 12, 15, 19, 21],
  kitchen: [3, 4, 9, 10, 13, 15, 19, 20, 24, 26, 30],
  ballroom: [12, 18, 35, 47, 64, 76, 89, 97, 109, 117, 125],
  hall: [7, 9, 14, 20, 31, 43, 58, 69, 83, 93, 105],
};

it("has 188 corridor squares, all connected", () => {
  const reached = new Map([[String(CORRIDOR[0]), CORRIDOR[0]]]);
  for (const square of reached.values()) {
    for (const next of neighbours(square)) if (!isRoom(next)) reached.set(String(next), next);
  }
  expect([CORRIDOR.length, reached.size]).toEqual([188, 188]);
});

it("has 17 doors, each beside its room's capital on the plan", () => {
  expect(Object.values(DOORS).flat()).toHaveLength(17);
  for (const room of ROOMS) {
    for (const [row, column] of DOORS[room]) {
      const around = [
        PLAN[row - 1][column],
        PLAN[row + 1][column],
        PLAN[row][column - 1],
        PLAN[row][column + 1],
      ];
      expect(around).toContain(ROOM_LETTERS[room].toUpperCase());
    }
  }
});

it("starts each suspect on the square with its number", () => {
  expect(SUSPECTS.map((suspect) => PLAN[STARTS[suspect][0]][STARTS[suspect][1]]).join("")).toBe(
    "123456",
  );
});

it.each(Object.entries(FEWEST_STEPS))("has the known distances from %s", (suspect, steps) => {
  expect(ROOMS.map((room) => stepsInto(room, STARTS[suspect]))).toEqual(steps);
});

it.each(Object.entries(DESTINATIONS))("has the known destinations from %s", (from, counts) => {
  const walks = (roll) => walksFrom(STARTS[from] ?? from, roll, Object.values(STARTS));
  expect(range(11).map((index) => walks(index + 2).length)).toEqual(counts);
});

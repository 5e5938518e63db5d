import { expect, it } from "vitest";
import { scaleOf } from "./rating-scale";

it.each([
  [
    [1500, 1500],
    [1475, 1500, 1525],
  ],
  [
    [1500, 1431, 1612],
    [1400, 1500, 1600, 1700],
  ],
  [
    [700, 2100],
    [500, 1000, 1500, 2000, 2500],
  ],
])("encloses %j in round figures", (ratings, expected) => {
  const { levels, height } = scaleOf(ratings);
  expect(levels).toEqual(expected);
  expect([height(levels[0]), height(levels.at(-1))]).toEqual([0, 1]);
});

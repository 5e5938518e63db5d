import { expect, it } from "vitest";
import { addressOf, readBookmark, tableIn } from "./address";

const bounds = { events: 40, seats: 3, firstView: null };

it.each([
  ["", 1, null],
  ["?at=0", 0, null],
  ["?at=17&seat=2", 17, 2],
  ["?at=40&seat=0", 40, 0],
  ["?seat=all", 1, "all"],
  ["?at=41", 40, null],
  [`?at=${"9".repeat(400)}`, 40, null],
  ["?at=-3&seat=-1", 1, null],
  ["?at=2.5&seat=1.5", 1, null],
  ["?at=1e1&seat=3", 1, null],
  ["?at=&seat=", 1, null],
  ["?at=%zz&seat=constructor", 1, null],
])("reads %j", (search, at, view) => {
  expect(readBookmark(search, bounds)).toEqual({ at, view, isReviewing: false });
});

it.each([null, "all"])("reads back what it writes, where the first view is %s", (firstView) => {
  for (const view of [null, "all", 0, 2]) {
    for (const isReviewing of [false, true]) {
      const place = { at: 12, view, isReviewing };
      const url = new URL(
        addressOf("k3x9", place, { ...bounds, firstView }),
        "http://parlour.test",
      );
      expect(tableIn(url.pathname)).toBe("k3x9");
      expect(readBookmark(url.search, { ...bounds, firstView })).toEqual(place);
    }
  }
});

it.each(["/replay/", "/replay/index.html", "/replay/..%2fmetrics"])(
  "finds no table in %s",
  (path) => {
    expect(tableIn(path)).toBeUndefined();
  },
);

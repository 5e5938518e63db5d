import { expect, it } from "vitest";
import { addressIn, addressOf, isAbout, readBookmark, subjectOf, tableIn } from "./address";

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
        addressOf({ table: "k3x9" }, place, { ...bounds, firstView }),
        "http://parlour.test",
      );
      expect(tableIn(url.pathname)).toBe("k3x9");
      expect(readBookmark(url.search, { ...bounds, firstView })).toEqual(place);
    }
  }
});

it("keeps a game of this device in the address", () => {
  const place = { at: 12, view: 2, isReviewing: true };
  const url = new URL(addressOf({ local: "k3x9" }, place, bounds), "http://parlour.test");
  expect(addressIn(url)).toEqual({ local: "k3x9" });
  expect(readBookmark(url.search, bounds)).toEqual(place);
});

it.each(["/replay/", "/replay/index.html", "/replay/..%2fmetrics"])(
  "finds no table in %s",
  (path) => {
    expect(tableIn(path)).toBeUndefined();
  },
);

it.each([".", ")", ").", ",", "!", "?", ";", "]", ">", "»", "”", "…", "/", "'", '"', " ."])(
  "overlooks %j after a link",
  (ending) => {
    const open = (address) => new URL(address + ending, "http://parlour.test");
    expect(tableIn(open("/replay/k3x9").pathname)).toBe("k3x9");
    for (const [search, bookmark] of [
      ["?at=30", { at: 30, view: "all" }],
      ["?at=30&seat=1", { at: 30, view: 1 }],
      ["?seat=spectator", { view: null }],
      ["?review=1", { isReviewing: true }],
    ]) {
      const read = readBookmark(open(search).search, { ...bounds, firstView: "all" });
      expect(read).toMatchObject(bookmark);
    }
  },
);

it("applies an address only to the record that it was written for", () => {
  const [one, other] = [1, 2].map((deal) => subjectOf(undefined, { events: [{ deal }] }));
  expect(isAbout(one, "/replay/", null)).toBe(true);
  expect(isAbout(one, "/replay/", { subject: one })).toBe(true);
  expect(isAbout(other, "/replay/", { subject: one })).toBe(false);
  expect(isAbout(one, "/replay/k3x9", null)).toBe(false);
  expect(isAbout(subjectOf("k3x9", { events: [] }), "/replay/k3x9", null)).toBe(true);
});

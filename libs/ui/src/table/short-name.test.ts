import fc from "fast-check";
import { expect, it } from "vitest";
import { shortName } from "./short-name";

const within = (room) => (text) => [...text].length <= room;
const shorten = (names, room) => names.map((name) => shortName(name, names, within(room)));

it.each([
  [["Ann", "Annabel"], 7, ["Ann", "Annabel"]],
  [["Bartholomew", "Ann"], 6, ["Barth…", "Ann"]],
  [["Александра", "Александр"], 8, ["Алекс…ра", "Алекс…др"]],
  [["Александра", "Александр"], 9, ["Алекса…ра", "Александр"]],
  [["Александр Иванов", "Александр Петров"], 12, ["Александр И…", "Александр П…"]],
  [["Александр Иванов", "Александр Петров"], 9, ["Алекс…Ив…", "Алекс…Пе…"]],
  [["Christopher", "Christopher 2"], 8, ["Chris…er", "Chris… 2"]],
  [["mmmmmmmmmm", "mmmmmmmmmmm"], 6, ["mmmm…1", "mmmm…2"]],
])("cuts %j to %i letters", (names, room, expected) => {
  expect(shorten(names, room)).toEqual(expected);
});

it("never cuts a letter from its accent", () => {
  expect(shorten(["e\u0301".repeat(5)], 6)).toEqual(["e\u0301e\u0301…"]);
});

it("keeps any names apart, whatever room each has", () => {
  const name = fc.string({ unit: fc.constantFrom("a", "b"), minLength: 1, maxLength: 12 });
  const seat = fc.record({ name, room: fc.integer({ min: 4, max: 12 }) });
  const table = fc.uniqueArray(seat, { selector: ({ name }) => name, maxLength: 6 });
  fc.assert(
    fc.property(table, (seats) => {
      const names = seats.map(({ name }) => name);
      const shown = seats.map(({ name, room }) => shortName(name, names, within(room)));
      expect(new Set(shown).size).toBe(seats.length);
      seats.forEach(({ room }, index) => expect(shown[index].length).toBeLessThanOrEqual(room));
    }),
    { seed: 1, numRuns: 500 },
  );
});

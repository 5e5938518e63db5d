import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CARDS } from "../cards";
import { cardNamed } from "./card-names";
import { NOTES_CODES, readNotes } from "./read-notes";

const withFacts = (...facts: unknown[]) => ({ handSizes: [6, 6, 6], facts });

describe("card names", () => {
  it("knows every card by its id and its Russian name, in capitals too", () => {
    const russian =
      "мисс Скарлетт,полковник Мастард,миссис Уайт,отец Грин,миссис Пикок,профессор Плам,подсвечник,кинжал,свинцовая труба,револьвер,верёвка,гаечный ключ,кухня,бальный зал,зимний сад,бильярдная,библиотека,кабинет,холл,гостиная,столовая";
    for (const names of [CARDS, russian.split(",")]) {
      expect(names.map((name) => cardNamed(name))).toEqual(CARDS);
      expect(names.map((name) => cardNamed(name.toUpperCase()))).toEqual(CARDS);
    }
  });

  it.each([
    ["Mrs. White", "white"],
    ["Col.Mustard", "mustard"],
    [" the  Billiard\u00a0Room ", "billiard"],
    ["lead_pipe", "pipe"],
    ["Плам", "plum"],
    ["веревка", "rope"],
    ["верёвка".normalize("NFD"), "rope"],
    ["Mrs", undefined],
    ["constructor", undefined],
    ["", undefined],
  ])("reads %j as %s", (name, card) => {
    expect(cardNamed(name)).toBe(card);
  });
});

describe("reading notes", () => {
  it("turns names into ids, and ignores keys that it does not know", () => {
    const facts = [
      { seat: 4, has: ["Rope", "верёвка"], note: "second round" },
      { notSolution: ["Hall", "Plum", "Spanner"] },
    ];
    expect(readNotes({ title: "Sunday", handSizes: [3, 4, 4, 3, 4], facts })).toEqual({
      handSizes: [3, 4, 4, 3, 4],
      facts: [{ seat: 4, has: ["rope"] }, { notSolution: ["hall", "plum", "wrench"] }],
    });
  });

  it("takes 1,000 facts and no more", () => {
    const facts = Array(1000).fill({ seat: 0, has: ["rope"] });
    expect(readNotes(withFacts(...facts))).toMatchObject({ facts });
    expect(readNotes(withFacts(...facts, facts[0]))).toMatchObject({
      error: { code: "too-many-facts" },
    });
  });

  it.each([
    [null, "not-notes", '"handSizes"'],
    [{ format: "parlour-record" }, "not-notes", "parlour replay"],
    [{ handSizes: [9, 9], facts: [] }, "bad-hand-sizes", "not 2"],
    [{ handSizes: [6, 6, 5], facts: [] }, "bad-hand-sizes", "not 17"],
    [{ handSizes: [20, -1, -1], facts: [] }, "bad-hand-sizes", "above 0"],
    [
      withFacts({ seat: 0, has: [] }, { seat: 3, has: [] }),
      "unknown-seat",
      "facts[1]: there is no seat 3",
    ],
    [withFacts({ seat: "Ann", has: [] }), "unknown-seat", '"Ann"'],
    [withFacts({ seat: 0, lacks: ["rope", "poison"] }), "unknown-card", '"poison"'],
    [withFacts({ has: ["rope"] }), "bad-fact", '"seat"'],
    [withFacts({ seat: 0, holds: ["rope"] }), "bad-fact", "hasOneOf"],
    [withFacts({ seat: 0, has: "rope" }), "bad-fact", "a list"],
    [withFacts({ seat: 0, has: [], lacks: [] }), "bad-fact", "two facts"],
    [withFacts({ notSolution: ["plum", "green", "hall"] }), "bad-fact", "a weapon"],
  ])("refuses %j", (json, code, words) => {
    expect(readNotes(json)).toEqual({
      error: { event: null, code, message: expect.stringContaining(words) },
    });
  });

  it("never throws", () => {
    const cards = fc.array(fc.oneof(fc.constantFrom(...CARDS), fc.jsonValue()));
    const key = fc.constantFrom("seat", "has", "lacks", "hasOneOf", "notSolution", "__proto__");
    const fact = fc.dictionary(key, fc.oneof(fc.nat(3), cards, fc.jsonValue()), { maxKeys: 2 });
    const notes = fc.oneof(
      fc.anything(),
      fc.record({ handSizes: fc.array(fc.jsonValue()), facts: fc.constant([]) }),
      fc.array(fact, { maxLength: 2 }).map((facts) => withFacts(...facts)),
    );
    const isAnswered = (json: unknown) => {
      const read = readNotes(json);
      return "error" in read ? NOTES_CODES.includes(read.error.code) : Array.isArray(read.facts);
    };
    fc.assert(fc.property(notes, isAnswered), { seed: 1949, numRuns: 2000 });
  });
});

import { readFileSync } from "node:fs";
import { pick, range, seededRandom } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { GAMES } from "./games";
import { FILE_ERROR_CODES, openRecord } from "./open-record";
import { examples } from "./testing/examples";

const open = (record) => openRecord(Buffer.from(JSON.stringify(record)));
const LEGAL = examples("legal");
const NOX = LEGAL[0].record;
const CLUEDO = LEGAL.find(({ name }) => name.includes("uneven hands")).record;
const withEvent = (record, index, change) => ({
  ...record,
  events: record.events.with(index, { ...record.events[index], ...change }),
});

describe("the example records", () => {
  it.each(LEGAL)("$name", ({ record, answer }) => {
    const { game, state } = open(record);
    const finished = state.status === "done";
    expect({ finished, winners: game.winners(state), ...game.position(state) }).toEqual(answer);
  });

  it.each(examples("illegal"))("$name", ({ record, event }) => {
    const { error } = open(record);
    expect(error.event).toBe(event);
    expect(open({ ...record, events: record.events.slice(0, event) }).error?.code).toBe(
      event === 0 ? "no-events" : undefined,
    );
  });
});

describe("a record", () => {
  it("opens wherever it stops after its first event, and has no winner before its last", () => {
    for (const record of [NOX, CLUEDO]) {
      for (const length of range(record.events.length).slice(1)) {
        const { game, state } = open({ ...record, events: record.events.slice(0, length) });
        expect([state.status, game.winners(state)]).toEqual(["active", []]);
      }
    }
  });

  it("loses the keys that are not known, at any depth", () => {
    const extra = (value) => ({ note: { by: ["someone"] }, ...value });
    const events = CLUEDO.events.map(extra);
    events[0] = {
      ...events[0],
      envelope: extra(events[0].envelope),
      weapons: extra(events[0].weapons),
    };
    expect(open(extra({ ...CLUEDO, seats: CLUEDO.seats.map(extra), events })).record).toEqual(
      CLUEDO,
    );
  });

  it("gives missing options their defaults", () => {
    const start = { ...CLUEDO, events: CLUEDO.events.slice(0, 1) };
    expect(open({ ...start, options: undefined }).record.options).toEqual(GAMES.cluedo.defaults);
    expect(open({ ...start, options: { stayToSuggest: true } }).setup.options).toEqual({
      clueCards: true,
      stayToSuggest: true,
    });
  });

  it("keeps names in any script, bots' levels and a stand-in's mark", () => {
    const seats = [{ name: "Ёжик 🦔" }, { name: "مريم", bot: "external" }];
    const record = withEvent({ ...NOX, seats }, 1, { standIn: true });
    expect(open(record).record).toEqual(record);
    expect(open(withEvent(NOX, 1, { standIn: false })).record).toEqual(NOX);
  });

  it.each([
    ["not-a-record", null, /not a Parlour record/, null],
    ["not-a-record", null, /not a Parlour record/, [NOX]],
    ["not-a-record", null, /not a Parlour record/, { ...NOX, format: "pgn" }],
    ["newer-version", null, /version 2/, { ...NOX, version: 2, game: "whist", seats: 4 }],
    ["bad-record", null, /"version"/, { ...NOX, version: "1" }],
    ["bad-record", null, /"options"/, { ...NOX, options: [] }],
    ["bad-record", null, /"events"/, { ...NOX, events: undefined }],
    ["unknown-game", null, /"constructor"/, { ...NOX, game: "constructor" }],
    ["unknown-option", null, /"jokers"/, { ...NOX, options: { jokers: false } }],
    ["unknown-option", null, /"__proto__"/, { ...NOX, options: JSON.parse('{"__proto__":true}') }],
    ["bad-option", null, /roundLimit/, { ...NOX, options: { roundLimit: "no" } }],
    ["bad-seats", null, /2 to 6 seats, not 1/, { ...CLUEDO, seats: NOX.seats.slice(1) }],
    ["bad-seats", null, /2 to 6 seats, not 7/, { ...NOX, seats: Array(7).fill({ name: "A" }) }],
    ["bad-seats", null, /Seat 1/, { ...NOX, seats: [{ name: "A" }, "B"] }],
    ["no-events", null, /no events/, { ...NOX, events: [] }],
    ["bad-deal", 0, /dealt 3 cards/, { ...NOX, seats: CLUEDO.seats }],
    ["unknown-event", 3, /"sneezed"/, withEvent(NOX, 3, { type: "sneezed" })],
    ["bad-event", 1, /"type"/, { ...NOX, events: [NOX.events[0], null] }],
    ["bad-event", 2, /"card" of "drew"/, withEvent(NOX, 2, { card: null })],
    ["bad-event", 0, /"envelope"/, withEvent(CLUEDO, 0, { envelope: null })],
    ["bad-event", 0, /"hands"/, withEvent(NOX, 0, { hands: Array(1e6).fill(0) })],
    ["card-not-held", 1, /no 15/, withEvent(withEvent(NOX, 1, { card: 15 }), 5, { type: "?" })],
    [
      "after-the-end",
      85,
      /end of the game/,
      { ...NOX, events: [...NOX.events, NOX.events.at(-1)] },
    ],
  ])("is refused as %s at event %s: %s", (code, event, message, record) => {
    expect(open(record)).toEqual({
      error: { code, event, message: expect.stringMatching(message) },
    });
  });

  it("gets a verdict, and never throws, whichever of its values is changed", () => {
    const random = seededRandom(1);
    const odd = [
      null,
      -1,
      0,
      1,
      2,
      7,
      1e9,
      0.5,
      "",
      "hall",
      "plum",
      "moved",
      true,
      [],
      [[]],
      [0, 9],
      {},
    ];
    const spoil = (value) => {
      const key = pick(Object.keys(value), random);
      const inner = value[key];
      const goesOn = inner instanceof Object && Object.keys(inner).length > 0 && random(6) > 0;
      return Object.assign(Array.isArray(value) ? [] : {}, value, {
        [key]: goesOn ? spoil(inner) : pick(odd, random),
      });
    };
    const codes = new Set(
      range(1500).map(() => {
        const { record } = pick(LEGAL, random);
        const events = record.events.slice(0, 30);
        return open(
          random(5) === 0 ? spoil({ ...record, events }) : { ...record, events: spoil(events) },
        ).error?.code;
      }),
    );
    codes.delete(undefined);
    expect(codes.size).toBeGreaterThan(15);
    expect(FILE_ERROR_CODES).toEqual(expect.arrayContaining([...codes]));
  });
});

it("has every code of a refused file in the manual, and no other", () => {
  const manual = readFileSync(new URL("../../../docs/records.md", import.meta.url), "utf8");
  const section = manual.slice(manual.indexOf("## Refused files"));
  const listed = [...section.matchAll(/^\| `([a-z-]+)`/gm)].map(([, code]) => code);
  expect(listed.sort()).toEqual(FILE_ERROR_CODES.toSorted());
});

import { readFileSync } from "node:fs";
import { readRecord, redactAll } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { describe, expect, it } from "vitest";
import { audit } from "./audit";

const examples = readFileSync(
  new URL("../../fixtures/examples/legal.jsonl", import.meta.url),
  "utf8",
);
const games = examples
  .trim()
  .split("\n")
  .map((line) => readRecord(JSON.parse(line).record, Object.values(GAMES)));

/** A game as an honest server stores it and shows it to every seat and to a spectator. */
function honest({ game, setup, record }) {
  const command = { type: "move" };
  const stream = [{ type: "sat", guest: "ann" }, ...structuredClone(record.events)].map(
    (event, i) => ({
      seq: i + 1,
      at: i,
      kind: i === 0 ? "table" : "game",
      event,
      receipt: { guest: "ann", id: `c${i + 1}`, command: JSON.stringify(command) },
    }),
  );
  const logs = [...record.seats.keys(), null].map((seat) => ({
    seat,
    acknowledged: [{ id: "c3", command, version: 3 }].slice(0, stream.length < 3 ? 0 : 1),
    shown: [{ type: "sat" }, ...redactAll(game, setup, record.events, seat)].map((event, i) => ({
      seq: i + 1,
      at: new Date(i).toISOString(),
      kind: stream[i].kind,
      event: structuredClone(event),
    })),
  }));
  const settings = { game: game.id, options: setup.options, seats: setup.seats };
  return { settings, stream, logs, spectator: logs.at(-1) };
}

const isOf =
  (type) =>
  ({ event }) =>
    event.type === type;
const gameWith = (test) =>
  honest(games.find(({ record }) => record.events.length > 5 && record.events.some(test)));
const verdict =
  ({ settings, stream, logs }) =>
  () =>
    audit(settings, stream, logs);

describe("the audit", () => {
  it("passes honest games of both kinds, also when a viewer lags behind", () => {
    expect(new Set(games.map(({ game }) => game.id))).toEqual(new Set(["cluedo", "nox"]));
    for (const table of games.map(honest)) {
      table.spectator.shown.pop();
      expect(verdict(table)).not.toThrow();
    }
  });

  it.each([
    ["lost", "a shown entry that is not stored", ({ stream }) => stream.pop()],
    ["lost", "a gap in the store", ({ stream }) => stream.splice(3, 1)],
    ["lost", "an entry that a viewer never got", ({ spectator }) => spectator.shown.splice(3, 1)],
    [
      "lost",
      "another command in an acknowledged place",
      ({ stream }) => (stream[2].receipt.id = "x"),
    ],
    [
      "lost",
      "an acknowledged command that changed",
      ({ stream }) => (stream[2].receipt.command = "{}"),
    ],
    ["doubled", "a command played twice", ({ stream }) => (stream[4].receipt.id = "c3")],
    ["doubled", "an entry sent twice", ({ spectator: { shown } }) => shown.splice(3, 0, shown[2])],
    [
      "reordered",
      "entries out of order",
      ({ spectator: { shown } }) => shown.push(...shown.splice(2, 1)),
    ],
    ["altered", "an entry that was shown and then replaced", ({ stream }) => (stream[2].at += 1)],
    [
      "illegal",
      "a move out of turn",
      ({ stream }) => (stream.find(isOf("played")).event.seat ^= 1),
    ],
    ["secret", "a guest's id", ({ spectator }) => (spectator.shown[0].event.guest = "ann")],
  ])("reports as %s %s", (kind, _, harm) => {
    const table = gameWith(({ type }) => type === "drew");
    harm(table);
    expect(verdict(table)).toThrow(new RegExp(`^${kind}:`));
  });

  it.each([
    ["dealt", "hands"],
    ["dealt", "envelope"],
    ["drew", "card"],
    ["refuted", "card"],
  ])("reports as a secret the %s event's %s", (type, field) => {
    const table = gameWith((event) => event.type === type && field in event);
    table.spectator.shown.find(isOf(type)).event[field] = table.stream.find(isOf(type)).event[
      field
    ];
    expect(verdict(table)).toThrow(/^secret:/);
  });

  describe("after an erasure", () => {
    /** The spectator saw two lines as they were said. The store has since erased the first. */
    function erasedTable(announced, gone) {
      const table = gameWith(({ type }) => type === "drew");
      const said = { type: "said", seat: "s1", name: "Ann", text: "Hello" };
      const seq = table.stream.length + 1;
      const erased = { type: "erased", names: [], lines: [], seats: [], [announced]: [seq] };
      for (const [i, event] of [said, said, erased].entries()) {
        const entry = { seq: seq + i, kind: "table" };
        table.stream.push({ ...entry, at: 0, event: { ...event } });
        table.spectator.shown.push({ ...entry, at: new Date(0).toISOString(), event });
      }
      for (const field of gone) table.stream[seq - 1].event[field] = "[removed]";
      return table;
    }

    it("allows the changes that were announced", () => {
      expect(verdict(erasedTable("names", ["name"]))).not.toThrow();
      expect(verdict(erasedTable("lines", ["name", "text"]))).not.toThrow();
    });

    it("reports words that are still stored", () => {
      expect(verdict(erasedTable("lines", ["name"]))).toThrow(/^secret:/);
    });

    it("reports a change to any other field or entry", () => {
      expect(verdict(erasedTable("names", ["name", "text"]))).toThrow(/^altered:/);
      expect(verdict(erasedTable("lines", ["name", "text", "seat"]))).toThrow(/^altered:/);
      const table = erasedTable("names", ["name"]);
      table.stream.at(-2).event.name = "[removed]";
      expect(verdict(table)).toThrow(/^altered:/);
    });
  });

  it("reports as a secret the envelope, shown to anyone but a wrong accuser", () => {
    const table = gameWith(({ correct }) => correct === false);
    const { seq, event } = table.stream.find(({ event }) => event.correct === false);
    const [accuser, rival] = [event.seat, event.seat === 0 ? 1 : 0].map((seat) => table.logs[seat]);
    rival.shown[seq - 1] = accuser.shown[seq - 1];
    expect(verdict(table)).toThrow(/^secret:/);
  });
});

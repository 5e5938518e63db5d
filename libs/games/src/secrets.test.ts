import { isDeepStrictEqual } from "node:util";
import {
  isViolation,
  judge,
  LEVELS,
  pick,
  range,
  readRecord,
  seededRandom,
  Timeline,
  writeRecord,
} from "@parlour/engine";
import { sightOf } from "@parlour/engine/testing";
import { describe, expect, it } from "vitest";
import { forRandomGames, TABLES } from "./testing/random-games";

describe.each(TABLES)("a game of $id for $seats", (table) => {
  it("hides something from a spectator only if its test kit can make a twin of it", () => {
    let hides = false;
    forRandomGames(table, 2, ({ events, timeline }) => {
      hides ||= !isDeepStrictEqual(timeline.seenBy(null).events, events);
    });
    expect(hides).toBe(table.kit.twin !== null);
  });
});

const SECRETIVE = TABLES.filter(({ kit }) => kit.twin);

describe.each(SECRETIVE)("two games of $id for $seats that differ only in secrets", (table) => {
  const { id, game, kit, seats } = table;

  /** A legal game that differs from this one, if fifty tries find any. */
  function twinOf(setup, events, viewer, random) {
    for (let tries = 0; tries < 50; tries++) {
      const twin = kit.twin(events, viewer, random);
      const record = writeRecord(id, setup.options, Array(seats).fill({ name: "" }), twin);
      const differs = JSON.stringify(twin) !== JSON.stringify(events);
      if (differs && !("error" in readRecord(record, [game]))) return twin;
    }
    return undefined;
  }

  /** Runs `compare` on the starts of random games, up to a decision, each beside a twin. */
  function forTwins(runs, viewersAt, compare) {
    let compared = 0;
    forRandomGames(table, runs, ({ setup, events, timeline, random }) => {
      const { states } = timeline.seenBy("all");
      const at = pick(
        range(events.length).filter((index) => !game.follow(states[index], random)),
        random,
      );
      for (const viewer of viewersAt(states[at])) {
        const twin = twinOf(setup, events.slice(0, at), viewer, random);
        if (!twin) continue;
        compare([events.slice(0, at), twin], viewer, setup);
        compared++;
      }
    });
    expect(compared).toBeGreaterThanOrEqual(runs / 2);
  }

  it("give a viewer the same events, byte for byte", () => {
    forTwins(
      5,
      () => [null, ...range(seats)],
      (games, viewer, setup) => {
        const [one, other] = games.map((events) =>
          JSON.stringify(new Timeline(game, setup, events).seenBy(viewer).events),
        );
        expect(other).toBe(one);
      },
    );
  });

  it("give a seat the same refusals, in turn or out of it", () => {
    const awaitedAndNext = (state) => [0, 1].map((on) => (game.awaited(state) + on) % seats);
    forTwins(5, awaitedAndNext, (games, seat, setup) => {
      const [one, other] = games.map((events) => {
        const state = new Timeline(game, setup, events).seenBy("all").states.at(-1);
        const answers = kit.commands.map((command) =>
          judge(game, state, seat, command, seededRandom(1)),
        );
        return JSON.stringify(answers.map((answer) => (isViolation(answer) ? answer : "accepted")));
      });
      expect(other).toBe(one);
    });
  });

  it("get the same choice from every bot", () => {
    forTwins(
      3,
      (state) => [game.awaited(state)],
      (games, seat, setup) => {
        const [one, other] = games.map((events) => {
          const sight = sightOf(game, setup, events, seat);
          return LEVELS.map((level) => game.bots[level].choose(sight, seededRandom(1)));
        });
        expect(other).toEqual(one);
      },
    );
  });
});

import {
  Fold,
  isViolation,
  judge,
  range,
  readRecord,
  redactAll,
  shuffled,
  writeRecord,
} from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { forRandomGames, TABLES } from "./testing/random-games";

const sorted = (commands) => commands.map((command) => JSON.stringify(command)).sort();

describe.each(TABLES)("random games of $id for $seats", (table) => {
  const { id, game, kit, seats } = table;

  it("end, keep their invariant, and are read back as they were written", () => {
    forRandomGames(table, 8, ({ setup, events, state, timeline }) => {
      expect([state.status, events.at(-1).type]).toEqual(["done", "ended"]);
      const dealt = timeline.seenBy("all").states.slice(1);
      expect(dealt.findIndex(({ context }) => !kit.invariant(context))).toBe(-1);
      const record = writeRecord(
        id,
        setup.options,
        range(seats).map((seat) => ({ name: `${seat}` })),
        events,
      );
      expect(readRecord(JSON.parse(JSON.stringify(record)), [game]).record).toEqual(record);
    });
  });

  it("list as legal exactly the commands that are accepted", () => {
    forRandomGames(table, 3, ({ timeline, random }) => {
      // Players are only ever shown a state once everything unasked has followed.
      const settled = timeline.seenBy("all").states.filter((state) => !game.follow(state, random));
      const mixed = shuffled(settled, random);
      const ofEachPhase = new Map(mixed.map((state) => [state.value, state])).values();
      for (const state of [...ofEachPhase, ...mixed.slice(0, 3)]) {
        for (const seat of range(seats)) {
          const accepted = kit.commands.filter(
            (command) => !isViolation(judge(game, state, seat, command, random)),
          );
          expect(sorted(game.legal(state, seat))).toEqual(sorted(accepted));
          expect(accepted.length > 0).toBe(game.awaited(state) === seat);
        }
      }
    });
  });

  it("give each seat's redacted stream the same phase, position and legal commands", () => {
    const facts = (state, seat) =>
      JSON.stringify([
        state.value,
        game.awaited(state),
        game.position(state),
        game.legal(state, seat),
      ]);
    forRandomGames(table, 2, ({ timeline }) => {
      const whole = timeline.seenBy("all").states;
      for (const seat of range(seats)) {
        const { states } = timeline.seenBy(seat);
        expect(states.findIndex((state, at) => facts(state, seat) !== facts(whole[at], seat))).toBe(
          -1,
        );
      }
    });
  });

  it("step back through the states that folding forward gave, from every point of view", () => {
    const picture = ({ value, context }) => JSON.stringify([value, context]);
    forRandomGames(table, 2, ({ setup, events, timeline }) => {
      for (const viewer of ["all", null, ...range(seats)]) {
        const live = viewer === "all" ? events : redactAll(game, setup, events, viewer);
        const fold = new Fold(game, setup);
        // Pictured as they come, so that a later event that changed an earlier state would show.
        const forward = [picture(fold.state), ...live.map((event) => picture(fold.apply(event)))];
        const course = timeline.seenBy(viewer);
        expect(JSON.stringify(course.events)).toBe(JSON.stringify(live));
        expect(course.states.toReversed().map(picture)).toEqual(forward.toReversed());
      }
    });
  });
});

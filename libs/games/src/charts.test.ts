import { judge, range, seededRandom } from "@parlour/engine";
import { expect, it } from "vitest";
import { getShortestPaths } from "xstate/graph";
import { TESTED_GAMES } from "./testing/random-games";

it.each(TESTED_GAMES)("lists $id under its own id", ({ id, game }) => {
  expect(game.id).toBe(id);
});

it.each(TESTED_GAMES)("reaches every state of $id's chart by legal events", ({ game, kit }) => {
  const { options, phases, key, seats: sizes = [game.seats.min] } = kit.search;
  const random = seededRandom(1);
  /** An event that depends on chance is drawn twenty times. */
  const outcomes = (make) => {
    let byChance = false;
    const first = make((below) => {
      byChance = true;
      return random(below);
    });
    return [first, ...range(byChance ? 19 : 0).map(() => make(random))];
  };
  const legalEvents = (state) => {
    if (game.follow(state, random)) return outcomes((chance) => game.follow(state, chance));
    const seat = game.awaited(state);
    if (seat === null) return [];
    return game
      .legal(state, seat)
      .flatMap((command) => outcomes((chance) => judge(game, state, seat, command, chance)));
  };

  const paths = sizes.flatMap((seats) =>
    getShortestPaths(game.chart, {
      input: { options, seats },
      events: legalEvents,
      serializeState: (state) => JSON.stringify([state.value, key(state)]),
    }),
  );
  const reached = [...new Set(paths.map(({ state }) => state.value))];
  expect(reached.sort()).toEqual(Object.keys(game.chart.states).sort());
  expect(reached).toEqual(expect.arrayContaining([...phases]));
});

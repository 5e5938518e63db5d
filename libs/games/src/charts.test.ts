import { isRoom, moverPlace } from "@parlour/cluedo";
import { judge, range, seededRandom } from "@parlour/engine";
import { expect, it } from "vitest";
import { getShortestPaths } from "xstate/graph";
import { GAMES } from "./games";

/** What makes two states alike for the walk, which would otherwise meet every possible game. */
const WALKS = [
  {
    id: "cluedo",
    options: GAMES.cluedo.defaults,
    named: ["roll", "move", "suggest", "refute", "accuse"],
    likeness: ({ value, context }) => [
      value === "move" && context.dice[0] + context.dice[1],
      value === "roll" && isRoom(moverPlace(context)),
      context.out.length,
      context.suggestion?.passed.length,
    ],
  },
  {
    id: "nox",
    options: { roundLimit: true },
    named: ["play", "draw", "score"],
    likeness: ({ context }) => [context.rounds.length, context.rows.map((row) => row.length)],
  },
];

it.each(WALKS)(
  "reaches every state of $id's chart by legal events",
  ({ id, options, named, likeness }) => {
    const game = GAMES[id];
    const random = seededRandom(1);
    const legalEvents = (state) => {
      if (game.follow(state, random)) return range(20).map(() => game.follow(state, random));
      const seat = game.awaited(state);
      if (seat === null) return [];
      const commands = game
        .legal(state, seat)
        .flatMap((command) => Array(command.type === "roll" ? 20 : 1).fill(command));
      return commands.map((command) => judge(game, state, seat, command, random));
    };

    const paths = getShortestPaths(game.chart, {
      input: { options, seats: game.seats.min },
      events: legalEvents,
      serializeState: (state) => JSON.stringify([state.value, likeness(state)]),
    });
    const reached = [...new Set(paths.map(({ state }) => state.value))];
    expect(reached.sort()).toEqual(Object.keys(game.chart.states).sort());
    expect(reached).toEqual(expect.arrayContaining(named));
  },
);

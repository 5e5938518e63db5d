import { itemAt, pick, pickBest, type Bot } from "@parlour/engine";
import { expect, it } from "vitest";
import { isRoom, samePlace, type Place, type Square } from "../board";
import { played } from "../deduction/testing/games";
import { cluedo } from "../game";
import { moverPlace } from "../turn";
import type { Cluedo } from "../types";
import { offered, recall } from "./sight";

/** Walks to a square, and accuses there with one of its own cards. */
function blocker(square: Square): Bot<Cluedo> {
  const nearness = (place: Place) =>
    isRoom(place) ? -99 : -Math.abs(place[0] - square[0]) - Math.abs(place[1] - square[1]);
  return {
    choose(sight, random) {
      const { context } = recall(sight);
      const hand = itemAt(context.hands, sight.seat);
      const wrong = offered(sight, "accuse").find(({ suspect, weapon, room }) =>
        [suspect, weapon, room].some((card) => hand.includes(card)),
      );
      if (wrong && samePlace(moverPlace(context), square)) return wrong;
      const moves = offered(sight, "move");
      if (moves.length > 0) return pickBest(moves, ({ to }) => nearness(to), random);
      return sight.legal.find(({ type }) => type === "endTurn") ?? itemAt(sight.legal, 0);
    },
  };
}

/** Learns nothing until both of the others are out, then plays as `medium`. */
const latecomer: Bot<Cluedo> = {
  choose(sight, random) {
    if (sight.events.length > 3000) throw new Error("The game does not end.");
    if (recall(sight).context.out.length === 2) return cluedo.bots.medium.choose(sight, random);
    return pick(
      sight.legal.filter(({ type }) => type !== "accuse" && type !== "suggest"),
      random,
    );
  },
};

it("finds a way round when wrong accusers have shut off the conservatory, without guessing", () => {
  const bots = [latecomer, blocker([5, 17]), blocker([6, 18])];
  // In these games the nearest room that it wants is the one shut off.
  for (const seed of [113, 122, 138]) {
    expect(
      played(bots, seed, { clueCards: false, stayToSuggest: false }).winners,
      String(seed),
    ).toEqual([0]);
  }
});

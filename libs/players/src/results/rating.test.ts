import { LEVELS } from "@parlour/engine";
import { GAME_IDS, GAMES } from "@parlour/games";
import { describe, expect, it } from "vitest";
import { rankingQuality } from "../testing/league";
import { botNear, NEW_RATING, rateGame } from "./rating";

const person = (place, rating = {}, forfeit = null) => ({
  ...{ guest: "someone", bot: null, place, forfeit },
  rating: { ...NEW_RATING, ...rating },
});
const gains = (...seats) => rateGame("nox", seats).map(({ before, after }) => after.mu - before.mu);

describe("ratings", () => {
  it("move in the order of the places", () => {
    const [first, last, second] = gains(person(1), person(3), person(2));
    expect([first > second, second > last, first > 0, last < 0]).toEqual([true, true, true, true]);
  });

  it("gain more from beating a stronger bot", () => {
    const against = (bot) => gains(person(1), { guest: null, bot, place: 2, forfeit: null })[0];
    expect(against("hard")).toBeGreaterThan(against("easy"));
  });

  it("never rise by a shared last place, and fall for all who leave", () => {
    const strong = { mu: 2_200 };
    expect(gains(person(2, { mu: 900 }), person(2, strong), person(1))[0]).toBe(0);
    const left = person(2, {}, "left");
    expect(Math.max(...gains(left, left))).toBeLessThan(0);
  });

  it("are provisional for nine games", () => {
    const after = rateGame("nox", [person(1, { games: 8 }), person(2, { games: 9 })]);
    expect(after.map((change) => change.after.isProvisional)).toEqual([true, false]);
  });

  it.each(GAME_IDS)("of %s's bots rise with their level, and choose the nearest", (game) => {
    const ratings = LEVELS.map((level) => GAMES[game].botRatings[level]);
    expect(ratings).toEqual(ratings.toSorted((left, right) => left - right));
    expect(ratings.map((rating) => botNear(game, rating + 10))).toEqual(LEVELS);
  });

  it.each([true, false])("rank 200 players over 5,000 games, with every place known: %s", (all) => {
    expect(rankingQuality({ players: 200, games: 5_000, ranksAll: all })).toBeGreaterThan(0.8);
  });
});

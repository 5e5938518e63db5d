import { foldStates, seededRandom, selfPlay } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { expect, it } from "vitest";
import { playableMoment } from "./moments";

const { cluedo } = GAMES;
const options = cluedo.defaults;
const played = selfPlay(cluedo, options, Array(3).fill(cluedo.bots.medium), seededRandom(5)).events;
const moment = (events, at) =>
  playableMoment(cluedo, { events, states: foldStates(cluedo, { options, seats: 3 }, events) }, at);

it("goes on from any moment between the deal and the winning accusation", () => {
  const last = played.findLastIndex(({ type }) => type === "accused");
  const wanted = [0, 1, 30, last, last + 1, played.length];
  expect(wanted.map((at) => moment(played, at))).toEqual([1, 1, 30, last, last, last]);
});

it("goes on from the very end of a record that stops early", () => {
  expect(moment(played.slice(0, 30), 30)).toBe(30);
});

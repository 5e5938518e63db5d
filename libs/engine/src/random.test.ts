import { expect, it } from "vitest";
import { range } from "./lists";
import { pickBest, seededRandom, shuffled } from "./random";

function counts(outcomes) {
  return [...new Set(outcomes)]
    .sort()
    .map((one) => outcomes.filter((other) => other === one).length);
}

it("repeats for a seed", () => {
  const rolls = (seed) => Array(20).fill(6).map(seededRandom(seed));
  expect(rolls(7)).toEqual(rolls(7));
  expect(rolls(7)).not.toEqual(rolls(8));
});

it("is fair from the first roll, over neighbouring seeds", () => {
  const faces = counts(range(3000).map((seed) => seededRandom(seed)(6)));
  expect(faces.map((count) => Math.abs(count - 500) < 80)).toEqual(Array(6).fill(true));
});

it("shuffles into every order alike", () => {
  const random = seededRandom(1);
  const orders = counts(range(3000).map(() => shuffled([1, 2, 3], random).join()));
  expect(orders.map((count) => Math.abs(count - 500) < 80)).toEqual(Array(6).fill(true));
});

it("picks any of the best, and nothing else", () => {
  const random = seededRandom(1);
  const picks = range(50).map(() => pickBest(["ab", "c", "de"], (word) => word.length, random));
  expect(new Set(picks)).toEqual(new Set(["ab", "de"]));
});

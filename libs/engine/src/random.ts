import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { itemAt } from "./lists";

/** Gives a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** For tests, simulations and searches. A live game never has a seed. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump makes their sequences unrelated.
  generator.jump();
  return (below) => uniformInt(generator, 0, below - 1);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return itemAt(items, random(items.length));
}

/** One of the highest-scoring items, with ties broken at random. */
export function pickBest<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
  random: Random,
): Item {
  const scores = items.map(score);
  const best = Math.max(...scores);
  return pick(
    items.filter((_, index) => scores[index] === best),
    random,
  );
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

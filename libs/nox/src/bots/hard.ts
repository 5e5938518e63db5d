import { itemAt, shuffled, type Bot } from "@parlour/engine";
import type { Row } from "../rows";
import { Rollouts } from "../search/rollouts";
import { layOn, packTops } from "../search/tops";
import type { Nox, Play } from "../types";
import { rating, recall } from "./greedy";

/** How many cards it may play in its head for one decision. Work, not time, so a seed repeats. */
const BUDGET = 60_000;

/**
 * Tries every play on the same guesses of the hidden cards, drops the worse half, and goes on with
 * the rest, so that most of the work goes into telling the best few apart.
 */
export const hard: Bot<Nox> = {
  choose(sight, random) {
    const context = recall(sight);
    const rollouts = new Rollouts(context, random);
    const distinct = new Map(sight.legal.map((play) => [outcomeOf(context.rows, play), play]));
    const rate = rating(context);
    // In `medium`'s order, which then decides where the game is as good as won or lost.
    let field = shuffled([...distinct.values()], random)
      .map((play) => ({ play, rated: rate(play), chance: 0 }))
      .sort((left, right) => right.rated - left.rated);
    const heats = Math.ceil(Math.log2(field.length));

    for (let heat = 1; heat <= heats; heat++) {
      do {
        rollouts.guess();
        for (const entry of field) entry.chance += rollouts.playOut(entry.play)[sight.seat] ?? 0;
      } while (rollouts.plays < (BUDGET * heat) / heats);
      field = field
        .sort((left, right) => right.chance - left.chance)
        .slice(0, Math.ceil(field.length / 2));
    }
    return itemAt(field, 0).play;
  },
};

/** Equal for plays that spend the same card and leave the same tops, and so differ in nothing. */
export function outcomeOf(rows: readonly Row[], { card, row, onto }: Play): string {
  const tops = packTops(itemAt(rows, row));
  const laid = layOn(tops, card, onto);
  return laid === tops ? `${card}` : `${card} ${row} ${laid}`;
}

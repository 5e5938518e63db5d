import { itemAt, pick, pickBest, sum, type Bot, type Sight } from "@parlour/engine";
import { beforeTheDeal, deal, draw, play } from "../round";
import { FULL_ROW, lay, missingColours, rowScore, topsOf, type Row } from "../rows";
import { addPoints, endsGame, leaders, score } from "../scoring";
import type { Nox, NoxContext, Play } from "../types";

/** The table as a bot's seat sees it. Of earlier rounds, only the scores need folding. */
export function recall({ seat, options, events }: Sight<Nox>): NoxContext {
  const roundStart = events.findLastIndex((event) => event.type === "dealt");
  const dealt = itemAt(events, roundStart);
  let context = beforeTheDeal({ options, seats: dealt.type === "dealt" ? dealt.hands.length : 0 });
  events.forEach((event, index) => {
    if (event.type === "scored") context = { ...context, ...score(context, event) };
    else if (index < roundStart) return;
    else if (event.type === "dealt") context = { ...context, ...deal(context, event) };
    else if (event.type === "played") context = { ...context, ...play(context, event) };
    else if (event.type === "drew") context = { ...context, ...draw(context, event) };
  });
  return { ...context, turn: seat };
}

function worth(row: Row): number {
  const tops = topsOf(row);
  if (missingColours(tops).length === 0) return sum(tops);
  return row.length === FULL_ROW ? 0 : sum(tops) / 2;
}

/** Rates a play by how far it puts the mover's row above the average of the others. */
export function rating(context: NoxContext): (play: Play) => number {
  const { rows, turn, seats, totals } = context;
  const worths = rows.map(worth);
  return ({ card, row, onto }) => {
    const laid = lay(itemAt(rows, row), card, onto);
    if (laid.length === FULL_ROW) {
      const points = rows.with(row, laid).map(rowScore);
      if (endsGame(context, points)) {
        return leaders(addPoints(totals, points)).includes(turn) ? Infinity : -Infinity;
      }
    }
    const after = worths.with(row, worth(laid));
    const own = itemAt(after, turn);
    // Scaled by the number of rivals rather than averaged, so that equal plays tie exactly.
    return own * (seats - 1) - (sum(after) - own);
  };
}

export const medium: Bot<Nox> = {
  choose: (sight, random) => pickBest(sight.legal, rating(recall(sight)), random),
};

export const easy: Bot<Nox> = {
  choose(sight, random) {
    const context = recall(sight);
    const card = pick(itemAt(context.hands, sight.seat), random);
    const plays = sight.legal.filter((play) => play.card === card);
    return pickBest(plays, rating(context), random);
  },
};

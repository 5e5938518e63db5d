import { itemAt, pick, pickBest, sum, type Bot, type Random } from "@parlour/engine";
import { FULL_ROW, lay, missingColours, rowScore, topsOf, type Row } from "../rows";
import { addPoints, endsGame, leaders } from "../scoring";
import type { Nox, NoxCommand, NoxContext } from "../types";
import { recall } from "./recall";

function worth(row: Row): number {
  const tops = topsOf(row);
  if (missingColours(tops).length === 0) return sum(tops);
  return row.length === FULL_ROW ? 0 : sum(tops) / 2;
}

/** The play that most raises the mover's row above the average of the others. */
function bestPlay(context: NoxContext, plays: readonly NoxCommand[], random: Random): NoxCommand {
  const { rows, turn, seats, totals } = context;
  const worths = rows.map(worth);
  const rank = ({ card, row, onto }: NoxCommand): number => {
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
  return pickBest(plays, rank, random);
}

export const medium: Bot<Nox> = {
  choose: (sight, random) => bestPlay(recall(sight), sight.legal, random),
};

export const easy: Bot<Nox> = {
  choose(sight, random) {
    const context = recall(sight);
    const card = pick(itemAt(context.hands, sight.seat), random);
    const plays = sight.legal.filter((play) => play.card === card);
    return bestPlay(context, plays, random);
  },
};

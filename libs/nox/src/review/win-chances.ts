import { range, type Random } from "@parlour/engine";
import { draw, endsRound, passTurn, play } from "../round";
import { rowScore } from "../rows";
import { score } from "../scoring";
import { outlook, roundsAllowed } from "../search/outlook";
import { Rollouts } from "../search/rollouts";
import type { NoxContext, NoxState, Play } from "../types";

/** Enough for a standard error of at most 0.7 of a percentage point. */
export const SAMPLES = 5000;

/**
 * Each seat's chance of winning if everyone plays on as `medium` does, a shared win being split.
 * It goes by what the state's viewer knows: the cards hidden in it are guessed `samples` times.
 */
export function winChances(
  { value, context }: Pick<NoxState, "value" | "context">,
  random: Random,
  samples: number = SAMPLES,
): number[] {
  switch (value) {
    case "play":
      return duringRound(context, random, samples);
    case "draw": {
      const drawn = draw(context, { type: "drew", seat: context.turn, card: null });
      return duringRound({ ...context, ...drawn, ...passTurn(context) }, random, samples);
    }
    case "score":
      return betweenRounds({
        ...context,
        ...score(context, { points: context.rows.map(rowScore) }),
      });
    default:
      return betweenRounds(context);
  }
}

/** The chances had the seat on turn made this play. */
export function winChancesAfter(
  context: NoxContext,
  made: Play,
  random: Random,
  samples: number,
): number[] {
  const after = { ...context, ...play(context, { type: "played", seat: context.turn, ...made }) };
  if (endsRound(context, made)) return winChances({ value: "score", context: after }, random);
  if (after.deck > 0) return winChances({ value: "draw", context: after }, random, samples);
  return duringRound({ ...after, ...passTurn(after) }, random, samples);
}

function duringRound(context: NoxContext, random: Random, samples: number): number[] {
  const rollouts = new Rollouts(context, random);
  const sums = range(context.seats).map(() => 0);
  for (let sample = 0; sample < samples; sample++) {
    rollouts.guess();
    const chances = rollouts.playOut();
    for (let seat = 0; seat < sums.length; seat++)
      sums[seat] = (sums[seat] ?? 0) + (chances[seat] ?? 0);
  }
  return sums.map((total) => total / samples);
}

function betweenRounds(context: NoxContext): number[] {
  const chances = new Float64Array(context.seats);
  outlook(Int32Array.from(context.totals), roundsAllowed(context), chances);
  return [...chances];
}

import { sum, type Seat } from "@parlour/engine";
import { sizeOf, type CardSet } from "../deduction/card-sets";
import { envelopeOf } from "../deduction/holdings";
import type { World } from "./beliefs";

/** The likeliest envelope, and its chance. */
export function bestGuess(worlds: readonly World[]): { envelope: CardSet; chance: number } {
  const chances = new Map<CardSet, number>();
  let best = { envelope: 0, chance: -1 };
  for (const world of worlds) {
    const envelope = envelopeOf(world.deal);
    const chance = (chances.get(envelope) ?? 0) + world.chance;
    chances.set(envelope, chance);
    if (chance > best.chance) best = { envelope, chance };
  }
  return best;
}

/** A rival's chance of winning on its next turn, by how many cards it has yet to cross off. */
const THREAT = [0.9, 0.45, 0.25, 0.15, 0.09, 0.05, 0.03, 0.02, 0.01];

/** The chance that none of these rivals wins in the coming round. */
export function chanceOfAnotherTurn(worlds: readonly World[], rivals: readonly Seat[]): number {
  return sum(
    worlds.map(({ open, chance }) =>
      rivals.reduce(
        (left, seat) => left * (1 - (THREAT[sizeOf(open[seat] ?? 0) - 3] ?? 0)),
        chance,
      ),
    ),
  );
}

import { range } from "@parlour/engine";

export const DEAD = -1;

/** For each state that an owner can be in before a card, its state after; `DEAD` if it has none. */
export interface Moves {
  readonly skip: number[];
  readonly take: number[];
}

/**
 * The smallest automaton that reads the cards from the highest bit down and accepts just these
 * hands, which must be rising. It has the moves for each bit, and starts in state 0.
 */
export function automatonOf(hands: Int32Array, bits: number): Moves[] {
  const layers = range(bits).map(() => ({
    skip: [] as number[],
    take: [] as number[],
    states: new Map<number, number>(),
  }));

  const stateOf = (bit: number, from: number, to: number): number => {
    if (from === to) return DEAD;
    const layer = bit < 0 ? undefined : layers[bit];
    if (!layer) return 0;
    let split = from;
    while (split < to && !(((hands[split] ?? 0) >> bit) & 1)) split++;
    const skip = stateOf(bit - 1, from, split);
    const take = stateOf(bit - 1, split, to);

    const key = (skip + 1) * (hands.length + 1) + take + 1;
    let state = layer.states.get(key);
    if (state === undefined) {
      state = layer.states.size;
      layer.states.set(key, state);
      layer.skip.push(skip);
      layer.take.push(take);
    }
    return state;
  };
  stateOf(bits - 1, 0, hands.length);
  return layers;
}

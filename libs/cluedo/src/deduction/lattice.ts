import { itemAt } from "@parlour/engine";
import { automatonOf, DEAD, type Moves } from "./automaton";
import type { LooseCards, Tally } from "./loose-cards";

/**
 * Every deal as a path that hands out the loose cards, from the last to the first. A state is the
 * states of all the owners' automata. `steps[card][state * owners + owner]` is the state reached
 * by giving that card to that owner, or `DEAD`. Paths begin and end in a state 0.
 */
export interface Lattice {
  readonly owners: number;
  readonly steps: readonly Int32Array[];
}

/** `null` if it would have more than `limit` states. */
export function latticeOf({ cards, hands }: LooseCards, limit: number): Lattice | null {
  const owners = hands.length;
  const automata = hands.map((list) => automatonOf(list, cards.length));
  const steps: Int32Array[] = [];
  let states: Int32Array = new Int32Array(owners);
  let statesLeft = limit;

  for (let card = cards.length - 1; card >= 0; card--) {
    const moves = automata.map((automaton) => itemAt(automaton, card));
    const layer = dealOne(states, moves, statesLeft);
    if (!layer) return null;
    steps.unshift(layer.steps);
    states = layer.states;
    statesLeft -= states.length / owners;
  }
  return { owners, steps };
}

const SCATTER = [
  0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f, 0x165667b1, 0x7feb352d, 0x846ca68b,
].map((odd) => odd | 0);

/** States lie flat, one number an owner, and are found again through an open hash table. */
function dealOne(
  before: Int32Array,
  moves: readonly Moves[],
  limit: number,
): { steps: Int32Array; states: Int32Array } | null {
  const owners = moves.length;
  const capacity = Math.min(limit, before.length);
  const shift = Math.clz32(capacity + 1) - 1;
  const table = new Int32Array(2 ** (32 - shift));
  const states = new Int32Array(capacity * owners);
  const steps = new Int32Array(before.length).fill(DEAD);
  const skipped = new Int32Array(owners);
  const taken = new Int32Array(owners);
  let count = 0;

  for (let at = 0; at < before.length; at += owners) {
    // An owner that cannot do without the card is the only one that may get it.
    let first = 0;
    let last = owners - 1;
    let hash = 0;
    for (let owner = 0; owner < owners; owner++) {
      const state = before[at + owner] ?? 0;
      const skip = moves[owner]?.skip[state] ?? DEAD;
      skipped[owner] = skip;
      taken[owner] = moves[owner]?.take[state] ?? DEAD;
      hash = (hash + Math.imul(skip, SCATTER[owner] ?? 1)) | 0;
      if (skip === DEAD) {
        first = owner;
        last = Math.min(last, owner);
      }
    }

    for (let owner = first; owner <= last; owner++) {
      const take = taken[owner] ?? DEAD;
      if (take === DEAD) continue;
      const skip = skipped[owner] ?? DEAD;
      skipped[owner] = take;
      let slot = (hash + Math.imul(take - skip, SCATTER[owner] ?? 1)) >>> shift;
      let found = (table[slot] ?? 0) - 1;
      while (found >= 0 && !isAt(states, found * owners, skipped)) {
        slot = (slot + 1) & (table.length - 1);
        found = (table[slot] ?? 0) - 1;
      }
      if (found < 0) {
        if (count === capacity) return null;
        found = count++;
        table[slot] = count;
        for (let each = 0; each < owners; each++)
          states[found * owners + each] = skipped[each] ?? 0;
      }
      steps[at + owner] = found;
      skipped[owner] = skip;
    }
  }
  return { steps, states: states.subarray(0, count * owners) };
}

function isAt(states: Int32Array, at: number, state: Int32Array): boolean {
  for (let owner = 0; owner < state.length; owner++) {
    if (states[at + owner] !== state[owner]) return false;
  }
  return true;
}

/**
 * `[n][state]`: the ways to deal the last `n` cards from a state. With `weights[card][owner]`,
 * each way counts as the product of its cards' weights.
 */
export function waysToFinish(
  { owners, steps }: Lattice,
  weights: readonly (readonly number[])[] = [],
): Float64Array[] {
  let after = Float64Array.of(1);
  const ways = [after];
  for (const [card, step] of steps.entries()) {
    const weight = Float64Array.from({ length: owners }, (_, owner) => weights[card]?.[owner] ?? 1);
    const here = new Float64Array(step.length / owners);
    for (let state = 0; state < here.length; state++) {
      let total = 0;
      for (let owner = 0; owner < owners; owner++) {
        const next = step[state * owners + owner] ?? DEAD;
        if (next !== DEAD) total += (after[next] ?? 0) * (weight[owner] ?? 1);
      }
      here[state] = total;
    }
    ways.push(here);
    after = here;
  }
  return ways;
}

export function tallyLattice(lattice: Lattice): Tally {
  const { owners, steps } = lattice;
  const ways = waysToFinish(lattice);
  const holding = steps.map(() => new Float64Array(owners));
  let waysHere = Float64Array.of(1);

  for (let card = steps.length - 1; card >= 0; card--) {
    const [step, after, tally] = [itemAt(steps, card), itemAt(ways, card), itemAt(holding, card)];
    const waysNext = new Float64Array(after.length);
    for (let state = 0; state < waysHere.length; state++) {
      const paths = waysHere[state] ?? 0;
      for (let owner = 0; owner < owners; owner++) {
        const next = step[state * owners + owner] ?? DEAD;
        if (next === DEAD) continue;
        waysNext[next] = (waysNext[next] ?? 0) + paths;
        tally[owner] = (tally[owner] ?? 0) + paths * (after[next] ?? 0);
      }
    }
    waysHere = waysNext;
  }
  return { deals: itemAt(itemAt(ways, steps.length), 0), holding };
}

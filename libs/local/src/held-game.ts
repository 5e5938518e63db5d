// A game as a table holds it in memory, and its way to and from the saved form.
import type { Branch } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { evolve, openTable, refusal, viewOf, type Step } from "@parlour/table";
import { stateAfter } from "./lay-table";
import { planOf } from "./plan";
import { savedIn, type SavedGame, type StoredGame, type Summary } from "./saved-game";

export interface Held {
  readonly steps: readonly Step[];
  readonly notebooks: SavedGame["notebooks"];
  readonly branch?: Branch;
}

/** Folds what has been saved since the `known` steps. Gives `undefined` if it cannot be folded. */
export function heldFrom(stored: StoredGame, known: readonly Step[]): Held | undefined {
  const { game, branch } = stored.summary;
  const steps = [...known];
  try {
    const { entries, notebooks } = savedIn(stored);
    for (const entry of entries.slice(known.length)) {
      const before = steps.at(-1)?.state;
      steps.push({ entry, state: before ? evolve(before, entry) : openTable(GAMES[game], entry) });
    }
    return { steps, notebooks, branch };
  } catch {
    return undefined;
  }
}

export function savedOf({ steps, notebooks }: Held): SavedGame {
  return { entries: steps.map(({ entry }) => entry), notebooks };
}

export function summaryOf({ steps, branch }: Held): Summary {
  const state = stateAfter(steps);
  const { rules, play, status, touchedAt, seating } = state;
  if (!play) throw refusal("not-started");
  return {
    ...planOf(viewOf(state, undefined, touchedAt)),
    status,
    touchedAt,
    turn: rules.awaited(play) ?? rules.onTurn(play),
    winners: rules.winners(play),
    position: GAMES[seating.game].position(play),
    branch,
  };
}

import { itemAt, type GameHistory } from "@parlour/engine";
import type { GameReplay, GameUi, Landmark } from "@parlour/ui";

export interface Stops {
  /** The moments at which a turn is about to begin, rising. */
  readonly turns: readonly number[];
  /** Each is at the moment just after its event. */
  readonly landmarks: readonly { readonly at: number; readonly kind: Landmark }[];
}

export function stopsOf(ui: GameUi, game: GameReplay, { events, states }: GameHistory): Stops {
  return {
    turns: events.flatMap((event, at) => (ui.startsTurn(event, itemAt(states, at)) ? [at] : [])),
    landmarks: events.flatMap((event, index) => {
      const kind = game.landmarks.find((each) => each.matches(event, itemAt(states, index)));
      return kind ? [{ at: index + 1, kind }] : [];
    }),
  };
}

/** The turn that the last event belongs to, from 1; 0 before the first. */
export function turnAt({ turns }: Stops, at: number): number {
  return turns.findLastIndex((start) => start < at) + 1;
}

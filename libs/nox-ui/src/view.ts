import { foldStates, itemAt, type Seat } from "@parlour/engine";
import {
  noxRules,
  type Hand,
  type Nox,
  type NoxEvent,
  type NoxState,
  type Stack,
} from "@parlour/nox";
import type { SceneProps, SeatView } from "@parlour/ui";
import type { Choice, Place } from "./useChoice";
import type { Words } from "./words";

/** What every part of the table draws from. */
export interface NoxView {
  readonly state: NoxState;
  readonly seats: readonly SeatView[];
  readonly isUntimed?: boolean;
  /** By seat, with as many cards turned up as the viewer may see. */
  readonly hands: readonly Hand[];
  /** The viewer's own cards lie large under the table, and not on their plate. */
  readonly holder: Seat | undefined;
  /** The event that is being seen happening. */
  readonly animated: { readonly event: NoxEvent; readonly before: NoxState } | undefined;
  /** The stack that was played on last. */
  readonly latest: Place | undefined;
  /** The rows have been scored, and not yet cleared. */
  readonly isScored: boolean;
  readonly tv: boolean;
  /** The viewer sits at the table, and is not looking on. */
  readonly isPlaying: boolean;
  readonly words: Words;
  readonly choice: Choice;
  /** Plays the picked card there, or says why not. `from` is where a dragged card was let go. */
  readonly playOn: (place: Place, from?: DOMRect) => void;
  readonly lookThrough: (stack: Stack) => void;
}

// Kept beyond one render, as a replay reveals the same game each time it reaches the end.
const folded = new WeakMap<readonly NoxEvent[], NoxState[]>();

/** By seat, with as many cards turned up as the viewer may see. */
export function handsInSight({ states, at, viewer, revealed }: SceneProps<Nox>): readonly Hand[] {
  const { context } = itemAt(states, at);
  if (!revealed || viewer === "all") return context.hands;
  const whole = folded.get(revealed) ?? foldStates<Nox>(noxRules, context, revealed);
  folded.set(revealed, whole);
  return whole[at]?.context.hands ?? context.hands;
}

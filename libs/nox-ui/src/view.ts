import type { Seat } from "@parlour/engine";
import type { Hand, NoxEvent, NoxState, Stack } from "@parlour/nox";
import type { SeatView } from "@parlour/ui";
import type { Choice, Place } from "./useChoice";
import type { Words } from "./words";

/** What every part of the table draws from. */
export interface NoxView {
  readonly state: NoxState;
  readonly seats: readonly SeatView[];
  /** By seat, with as many cards turned up as the viewer may see. */
  readonly hands: readonly Hand[];
  /** The viewer's own cards lie large under the table, and not on their plate. */
  readonly holder: Seat | undefined;
  /** The event that is being seen happening. */
  readonly news: { readonly event: NoxEvent; readonly before: NoxState } | undefined;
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

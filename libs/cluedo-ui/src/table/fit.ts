import { askedSeat, isRoom, type CluedoCommand, type CluedoState } from "@parlour/cluedo";
import type { Viewer } from "@parlour/engine";
import type { Layout, Size } from "@parlour/ui";
import type { Decision } from "../choosing/decision";

/** What the viewer is about. It follows the game's phase, so it holds while a move is in flight. */
export type Task = "watching" | "deciding" | "moving" | "choosing" | "answering";

export function taskOf(
  { value, status, context }: CluedoState,
  player: Viewer,
  decision?: Decision,
): Task {
  if (decision?.picker) return ["refute", "name"].includes(decision.id) ? "answering" : "choosing";
  if (value === "refute" && askedSeat(context) === player) return "answering";
  if (status === "done" || value === "deal" || context.turn !== player) return "watching";
  return value === "move" ? "moving" : "deciding";
}

/** About how many buttons the prompt has: one for each kind of move, or for each room in reach. */
export function buttonsFor(legal: readonly CluedoCommand[], decision?: Decision): number {
  if (decision?.id === "move")
    return legal.filter((each) => "to" in each && isRoom(each.to)).length;
  if (decision?.picker) return decision.actions ? 3 : 0;
  return new Set(legal.map(({ type }) => type)).size;
}

export interface Situation {
  readonly task: Task;
  /** How many the prompt has. */
  readonly buttons: number;
  readonly seats: number;
  readonly isPanelOpen: boolean;
  /** A spectator's or a replay's, under the prompt. */
  readonly hasControls: boolean;
}

/** What a table has room for, once the things to be touched have theirs. */
export interface Fit {
  /** Or else a strip of portraits. */
  readonly hasPlates: boolean;
  readonly hasHand: boolean;
  readonly hasHint: boolean;
}

/** Heights in pixels, near enough to the stylesheet's with the longest Russian. */
const TABS = 45;
const STRIP = 40;
const BUTTONS = 50;
const ANSWERS = 100;
const UPRIGHT = { prompt: 60, hint: 58, hand: 64, plates: 44, controls: 60 };
const SIDEWAYS = { prompt: 68, hint: 82, hand: 64 };
/** What the board or the notebook needs. */
const STAGE: Readonly<Record<Task, number>> = {
  watching: 180,
  deciding: 170,
  moving: 310,
  choosing: 266,
  answering: 192,
};
/** On its side: the width of the plates and the dock together. */
const COLUMNS = 380;

function upright(height: number, situation: Situation): Fit {
  const { task, buttons, seats, isPanelOpen, hasControls } = situation;
  const plates = seats > 3 ? 2 * UPRIGHT.plates : UPRIGHT.plates;
  const fixed = TABS + UPRIGHT.prompt + (hasControls ? UPRIGHT.controls : 0);
  const stage = Math.max(STAGE[task], isPanelOpen ? STAGE.answering : 0);
  // The plates stay as they are through a whole turn, so they make way for its neediest part.
  const hasPlates =
    task === "watching"
      ? !isPanelOpen || height - fixed - STAGE.choosing >= plates
      : height - fixed - BUTTONS - STAGE.moving >= plates + UPRIGHT.hint;
  const dock = task === "answering" ? ANSWERS : BUTTONS * Math.ceil(buttons / 3);
  const spare = height - fixed - dock - stage - (hasPlates ? plates : STRIP);
  const hasHint = task !== "watching" && spare >= UPRIGHT.hint;
  return { hasPlates, hasHint, hasHand: spare - (hasHint ? UPRIGHT.hint : 0) >= UPRIGHT.hand };
}

function sideways({ width, height }: Size, { task, buttons, isPanelOpen }: Situation): Fit {
  const dock = task === "answering" && isPanelOpen ? ANSWERS : BUTTONS * Math.ceil(buttons / 2);
  const spare = height - TABS - SIDEWAYS.prompt - dock;
  const hasHand = spare >= SIDEWAYS.hand && task !== "choosing" && !isPanelOpen;
  return {
    hasPlates: width - COLUMNS >= 0.85 * height,
    hasHand,
    hasHint: spare - (hasHand ? SIDEWAYS.hand : 0) >= SIDEWAYS.hint,
  };
}

export function fit(layout: Layout, size: Size, situation: Situation): Fit {
  if (layout === "wide") return { hasPlates: true, hasHand: true, hasHint: true };
  return layout === "upright" ? upright(size.height, situation) : sideways(size, situation);
}

/** Too small for a picker beside the notebook, so cards are chosen in the notebook itself. */
export function isSmall(layout: Layout, { width, height }: Size): boolean {
  return layout !== "wide" && width > 0 && Math.min(width, height) < 540;
}

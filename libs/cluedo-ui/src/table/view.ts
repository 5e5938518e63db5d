import { HELP_LEVELS } from "@parlour/cluedo";
import type { Cluedo, CluedoState, EventOf, Triple } from "@parlour/cluedo";
import { itemAt, type Viewer } from "@parlour/engine";
import { useLayout, useReducedMotion, type Layout, type SceneProps, type Size } from "@parlour/ui";
import { spectatorHelp, useNotes, type Notes } from "../notebook/useNotes";
import { useWording, type Wording } from "../words/wording";
import { arrange, type Arrangement } from "./arrangement";
import { turnSoFar, type TurnSoFar } from "./turn-so-far";

/** What every part of the table draws from. */
export interface CluedoView {
  readonly scene: SceneProps<Cluedo>;
  readonly state: CluedoState;
  readonly isOver: boolean;
  /** Absent once the game is over. */
  readonly turn: TurnSoFar | undefined;
  readonly you: Viewer;
  readonly words: Wording;
  readonly notes: Notes;
  /** The deal, where it is turned up. */
  readonly secrets: EventOf<"dealt"> | undefined;
  /** Its cards, if the viewer has seen them. */
  readonly envelope: Triple | null;
  readonly animate: boolean;
  readonly layout: Layout;
  readonly size: Size;
  readonly arrangement: Arrangement;
}

/** The whole deal, if this viewer may see it at this moment. */
function secretsOf(scene: SceneProps<Cluedo>): EventOf<"dealt"> | undefined {
  const { events, at, viewer, revealed, animate } = scene;
  // The secrets may arrive while the last events are still being shown, and must wait for them.
  const isTooSoon = at === 0 || (viewer !== "all" && animate && at < events.length);
  const deal = (viewer === "all" ? events : revealed)?.[0];
  return !isTooSoon && deal?.type === "dealt" ? deal : undefined;
}

export function useView(scene: SceneProps<Cluedo>, size: Size): CluedoView {
  const { states, at, viewer, seats, tv } = scene;
  const state = itemAt(states, at);
  const isOver = state.status === "done";
  const you = viewer === "all" ? null : viewer;
  const help = HELP_LEVELS.find((level) => level === scene.help) ?? "none";
  const secrets = secretsOf(scene);
  const layout = useLayout();
  return {
    scene,
    state,
    isOver,
    turn: isOver ? undefined : turnSoFar(scene),
    you,
    words: useWording(scene, you),
    notes: useNotes(scene, viewer === null ? spectatorHelp(help, seats) : help),
    secrets,
    envelope: secrets?.envelope ?? state.context.envelope,
    animate: !useReducedMotion() && scene.animate,
    layout,
    size,
    arrangement: arrange(layout, size, tv),
  };
}

import { foldStates, itemAt } from "@parlour/engine";
import { noxRules, type Hand, type Nox, type NoxEvent, type NoxState } from "@parlour/nox";
import type { SceneProps } from "@parlour/ui";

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

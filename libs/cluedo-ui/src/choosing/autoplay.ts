import type { CluedoCommand } from "@parlour/cluedo";
import { useEffect, useEffectEvent } from "react";
import { useAutoEnd } from "../Preferences";
import { isUnrefuted } from "../table/turn-so-far";
import { may, type DecisionInput } from "./decision";
import { isAccusing, solvedCards } from "./draft";

const END_MS = 2500;
const READ_CARD_MS = 5000;

type Situation = Pick<DecisionInput, "context" | "legal" | "notes" | "draft">;

interface Plan {
  readonly command: Extract<CluedoCommand, { type: "endTurn" }>;
  readonly delay: number;
}

/** What a player's preferences would do for them now. */
export function planFor(
  { context, legal, notes: { grid }, draft }: Situation,
  wishes: { readonly autoEnd: boolean },
): Plan | undefined {
  const mayWantMore =
    may(legal, "suggest") ||
    isAccusing(draft) ||
    isUnrefuted(context.suggestion, context.seats) ||
    solvedCards(grid).length === 3;
  if (!wishes.autoEnd || !may(legal, "endTurn") || mayWantMore) return undefined;
  return { command: { type: "endTurn" }, delay: context.suggestion ? READ_CARD_MS : END_MS };
}

/** Carries out the plan after its pause, unless the player gets there first. Gives what is coming. */
export function useAutoplay(
  deciding: DecisionInput,
  isAutoAnswering = false,
): "refute" | "endTurn" | undefined {
  const [autoEnd] = useAutoEnd();
  const plan = planFor(deciding, { autoEnd });
  const act = useEffectEvent(() => {
    if (plan) deciding.send(plan.command);
  });
  const delay = plan?.delay;
  useEffect(() => {
    if (delay === undefined) return;
    const timer = setTimeout(() => act(), delay);
    return () => clearTimeout(timer);
  }, [delay, deciding.context]);
  return isAutoAnswering && may(deciding.legal, "refute") ? "refute" : plan?.command.type;
}

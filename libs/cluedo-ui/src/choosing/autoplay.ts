import type { CluedoCommand } from "@parlour/cluedo";
import { useEffect, useEffectEvent } from "react";
import { useSetting } from "../Preferences";
import { isUnrefuted } from "../table/turn-so-far";
import { cardsIn, may, type DecisionInput } from "./decision";
import { isAccusing, solvedCards } from "./draft";
import { safestCard } from "./knowledge";

/** One pause for every hand: a quicker answer would tell the table that there was no choice. */
const ANSWER_MS = 3000;
const END_MS = 2500;
const READ_CARD_MS = 5000;

type Situation = Pick<DecisionInput, "context" | "legal" | "notes" | "draft">;

interface Plan {
  readonly command: Extract<CluedoCommand, { type: "refute" | "endTurn" }>;
  readonly delay: number;
}

/** What a player's preferences would do for them now. */
export function planFor(
  { context, legal, notes: { grid }, draft }: Situation,
  wishes: { readonly autoEnd: boolean; readonly autoRefute: boolean },
): Plan | undefined {
  if (wishes.autoRefute && may(legal, "refute")) {
    return {
      command: { type: "refute", card: safestCard(grid, cardsIn(legal), context.turn) },
      delay: ANSWER_MS,
    };
  }
  const mayWantMore =
    may(legal, "suggest") ||
    isAccusing(draft) ||
    isUnrefuted(context.suggestion, context.seats) ||
    solvedCards(grid).length === 3;
  if (!wishes.autoEnd || !may(legal, "endTurn") || mayWantMore) return undefined;
  return { command: { type: "endTurn" }, delay: context.suggestion ? READ_CARD_MS : END_MS };
}

/** Carries out the plan after its pause, unless the player gets there first. Gives what is coming. */
export function useAutoplay(deciding: DecisionInput): Plan["command"]["type"] | undefined {
  const [autoEnd] = useSetting("autoEnd");
  const [autoRefute] = useSetting("autoRefute");
  const plan = planFor(deciding, { autoEnd, autoRefute });
  const act = useEffectEvent(() => {
    if (plan) deciding.send(plan.command);
  });
  const delay = plan?.delay;
  useEffect(() => {
    if (delay === undefined) return;
    const timer = setTimeout(() => act(), delay);
    return () => clearTimeout(timer);
  }, [delay, deciding.context]);
  return plan?.command.type;
}

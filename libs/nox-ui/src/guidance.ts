import { FULL_ROW, rowScore } from "@parlour/nox";
import type { HintText } from "@parlour/ui";
import type { en } from "./messages";
import { outcomeOf } from "./outcome";
import type { NoxView } from "./view";

/** Whose move it is, and what is awaited. */
export function promptOf({ state, choice, words, isScored }: NoxView): string {
  const { t } = words;
  const { value, context } = state;
  const { turn } = context;
  if (value === "over") return words.winners(context.winners);
  if (value === "score") return t("prompt.counting", { round: context.rounds.length + 1 });
  if (isScored) return t("prompt.counting", { round: context.rounds.length });
  if (value === "deal") return t("prompt.dealing");
  if (!words.isYou(turn))
    return t(value === "draw" ? "prompt.draws" : "prompt.theirs", { name: words.name(turn) });
  if (value === "draw") return t("prompt.youDraw");
  if (choice.isSent) return t("prompt.sending");
  if (choice.picked) return t("prompt.place", { card: choice.picked.card });
  return t(choice.canPlay ? "prompt.pick" : "prompt.yours");
}

/** What the aimed play would do. On a phone a long name would add a line, and move the rows. */
export function previewOf({ state, choice, words }: NoxView, isWide: boolean): string | undefined {
  const { aimed, isSent } = choice;
  if (!aimed || isSent) return undefined;
  const row = isWide || words.isYou(aimed.row) ? words.row(aimed.row) : words.t("row.aimedAt");
  return words.outcome(row, outcomeOf(state.context, aimed));
}

/** The hints that apply now, the most pressing first. */
export function hintsOf({ state, choice, words, holder }: NoxView): (HintText | false)[] {
  if (holder === undefined || state.value === "over") return [];
  const { rows } = state.context;
  const own = rows[holder] ?? [];
  const hint = (name: keyof typeof en.hint, applies: boolean): HintText | false =>
    applies && { id: `nox.${name}`, text: words.t(`hint.${name}`) };
  const hasMerged = rows.flat().some((stack) => stack.length > 1 && stack.at(-1) === stack.at(-2));
  return [
    hint("place", choice.picked !== undefined),
    hint("pick", choice.canPlay),
    hint(
      "five",
      rows.some((row) => row.length === FULL_ROW - 1),
    ),
    hint("colours", rowScore(own) === 0),
    hint("goal", true),
    hint("merge", hasMerged),
    hint("look", !choice.canPlay && rows.flat().some((stack) => stack.length > 2)),
    // It applies before the pick too, or its coming would move the rows from under a quick play.
    hint("place", choice.canPlay && choice.picked === undefined),
  ];
}

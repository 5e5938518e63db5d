import type { SeatReview } from "@parlour/cluedo";
import type { Translator } from "@parlour/ui";
import type { en } from "./messages/en";

/** When a seat could have known, and what it did about it, in two short sentences. */
export function verdictOn(
  { certain, accused }: SeatReview,
  solutionsLeft: number,
  t: Translator<typeof en>,
): { readonly known: string; readonly done: string } {
  if (!certain) {
    const known = t("verdict.never", { solutions: solutionsLeft });
    if (!accused) return { known, done: "" };
    return {
      known,
      done: t(`verdict.${accused.correct ? "lucky" : "unlucky"}`, { turn: accused.turn }),
    };
  }
  const known = t("verdict.certain", { turn: certain.turn });
  const missed = certain.turnsMissed;
  if (!accused)
    return { known, done: missed > 0 ? t("verdict.silent", { missed }) : t("verdict.beaten") };
  const { turn, correct } = accused;
  if (!correct) return { known, done: t("verdict.blunder", { turn }) };
  return {
    known,
    done: missed > 0 ? t("verdict.late", { turn, missed }) : t("verdict.prompt", { turn }),
  };
}

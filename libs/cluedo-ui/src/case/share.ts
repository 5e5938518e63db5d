import { gradeOn, type CaseDate } from "@parlour/cluedo";
import { caseAddress } from "./today";
import { dateText, type CaseWording } from "./wording";

/** It has no card in it, so the line cannot give one away. */
interface Outcome {
  readonly date: CaseDate;
  readonly isSolved: boolean;
  readonly hints: number;
  readonly streak: number;
}

export function shareLine({ text, locale }: CaseWording, outcome: Outcome, origin: string): string {
  const { date, isSolved, hints, streak } = outcome;
  const line = text("share.line", {
    date: dateText(locale, date, { day: "numeric", month: "long", year: "numeric" }),
    grade: text(`grade.${gradeOn(date)}`).toLowerCase(),
    result: isSolved ? text("share.solved", { hints }) : text("share.failed"),
  });
  const run = streak > 1 ? [text("verdict.streak", { days: streak })] : [];
  return [line, ...run, origin + caseAddress(date)].join(" ");
}

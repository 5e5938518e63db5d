import { InvalidArgumentError, type Command } from "@commander-js/extra-typings";
import { cardsOf, caseNotes, dailyCase, DETECTIVE, isCaseDate, localDate } from "@parlour/cluedo";
import type { AnsweredSuggestion, CaseDate, DailyCase } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import { printJson, printLines } from "./terminal";

const MORE_HELP = `
A date gives the same case everywhere, and on the site at /case. The solution is not
printed, but \`parlour deduce\` reads the JSON and finds it.

Examples:
  parlour case
  parlour case --date 2027-01-02 --json | parlour deduce -`;

function calendarDate(text: string): CaseDate {
  if (isCaseDate(text)) return text;
  throw new InvalidArgumentError("Give a day of the calendar as YYYY-MM-DD, such as 2027-01-31.");
}

export function addCase(program: Command): void {
  program
    .command("case")
    .summary("print the daily Cluedo case")
    .description("Print a day's Cluedo case: a hand, and evidence that fits exactly one solution.")
    .option("--date <YYYY-MM-DD>", "any day, past or future (default: today, here)", calendarDate)
    .option("--json", "print one line of JSON, as notes for `parlour deduce`")
    .addHelpText("after", MORE_HELP)
    .action(({ date = localDate(new Date()), json }) => {
      const found = dailyCase(date);
      if (json) printJson({ date, grade: found.grade, ...caseNotes(found) });
      else printLines(describeCase(found));
    });
}

function nameOf(seat: Seat): string {
  return seat === DETECTIVE ? "You" : `Seat ${seat}`;
}

function describeSuggestion(suggestion: AnsweredSuggestion, index: number): string[] {
  const { asker, passed, refuter, shown } = suggestion;
  const showing = shown ? `you ${shown}` : "a card";
  const answers = [
    ...passed.map((seat) => `${nameOf(seat)} passed.`),
    refuter === null ? "Nobody could refute it." : `${nameOf(refuter)} showed ${showing}.`,
  ];
  return [
    `${String(index + 1).padStart(2)}. ${nameOf(asker)} suggested ${cardsOf(suggestion).join(", ")}.`,
    `    ${answers.join(" ")}`,
  ];
}

function describeCase({ date, grade, handSizes, hand, suggestions }: DailyCase): string[] {
  const rivals = handSizes.flatMap((size, seat) =>
    seat === DETECTIVE ? [] : [`${nameOf(seat)} holds ${size} cards.`],
  );
  return [
    `The case of ${date} (${grade})`,
    "",
    `You are seat ${DETECTIVE}, and hold ${hand.join(", ")}.`,
    rivals.join(" "),
    "",
    ...suggestions.flatMap(describeSuggestion),
    "",
    "Exactly one solution fits. Who did it, with what, and where?",
  ];
}

import type { Command } from "@commander-js/extra-typings";
import { openRecord } from "@parlour/games";
import { readUserFile, reportRefused } from "./files";
import { describeOutcome, outcomeOf } from "./replay-outcome";
import { printJson, printLines } from "./terminal";

const MORE_HELP = `
A record may stop early, and may be saved as UTF-8 or UTF-16, up to 10 MB.
Events and seats count from 0. After a refused file the others are still judged,
and the exit code is 1.

Examples:
  parlour replay game.json
  parlour replay records/*.json --json`;

export function addReplay(program: Command): void {
  program
    .command("replay")
    .summary("judge saved games and print how they stand")
    .description("Judge every event of each record by the rules, and print the outcome.")
    .argument("<file...>", "records of Cluedo or Nox; - reads standard input")
    .option("--json", "print one line of JSON a file, in order")
    .addHelpText("after", MORE_HELP)
    .action(async (paths, { json = false }) => {
      for (const [index, path] of paths.entries()) {
        if (!json && index > 0) printLines([]);
        const bytes = await readUserFile(path);
        const opened = "error" in bytes ? bytes : openRecord(bytes);
        if ("error" in opened) reportRefused(path, opened, json);
        else if (json) printJson(outcomeOf(opened));
        else printLines(describeOutcome(path, opened));
      }
    });
}

import type { Command } from "@commander-js/extra-typings";
import { countDeals, MAX_FACTS, readNotes, type Notes } from "@parlour/cluedo";
import { decodeJson, type RefusedFile } from "@parlour/engine";
import { describeContradiction, describeOdds } from "./deduce-grid";
import { EXIT_REFUSED } from "./exit";
import { readUserFile, reportRefused } from "./files";
import { printable, printJson, printLines } from "./terminal";

const MORE_HELP = `
A file lists how many cards each seat holds, and up to ${MAX_FACTS} facts:

  { "handSizes": [6, 6, 6], "facts": [
    { "seat": 0, "has": ["plum", "rope"] },
    { "seat": 1, "lacks": ["green", "dagger", "hall"] },
    { "seat": 2, "hasOneOf": ["green", "dagger", "hall"] },
    { "notSolution": ["white", "pipe", "study"] } ] }

Seats and facts count from 0. Name cards in English or Russian, in any letter case.
Every deal that fits the facts counts as equally likely. If none fits, or a file is
refused, the others are still read, and the exit code is 1.

Examples:
  parlour deduce notes.json
  parlour deduce notes.json --json`;

export function addDeduce(program: Command): void {
  program
    .command("deduce")
    .summary("count exact Cluedo odds from a detective's notes")
    .description("Count the Cluedo deals that fit your notes, and print where each card may be.")
    .argument("<file...>", "notes as JSON; - reads standard input")
    .option("--json", "print one line of JSON a file, in order")
    .addHelpText("after", MORE_HELP)
    .action(async (paths, { json = false }) => {
      for (const [index, path] of paths.entries()) {
        if (!json && index > 0) printLines([]);
        const notes = await openNotes(path);
        if ("error" in notes) reportRefused(path, notes, json);
        else answer(path, notes, json);
      }
    });
}

async function openNotes(path: string): Promise<Notes | RefusedFile> {
  const bytes = await readUserFile(path);
  const decoded = "error" in bytes ? bytes : decodeJson(bytes);
  return "error" in decoded ? decoded : readNotes(decoded.json);
}

function answer(path: string, notes: Notes, json: boolean): void {
  const count = countDeals(notes);
  if (json) printJson(count);
  if (!count.odds) {
    console.error(printable(`${path}: ${describeContradiction(notes)}`));
    process.exitCode = EXIT_REFUSED;
  } else if (!json) {
    printLines(describeOdds(path, count.deals, count.odds));
  }
}

import type { Command } from "@commander-js/extra-typings";
import {
  CARDS,
  CARDS_OF,
  countDeals,
  firstContradiction,
  KINDS,
  MAX_FACTS,
  openNotes,
} from "@parlour/cluedo";
import type { Card, Fact, Kind, Notes, Odds } from "@parlour/cluedo";
import { itemAt, range } from "@parlour/engine";
import { EXIT_REFUSED } from "./errors";
import { readUserFile, reportRefused } from "./files";
import { counted, printable, printJson, printLines } from "./terminal";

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
        const bytes = await readUserFile(path);
        const opened = "error" in bytes ? bytes : openNotes(bytes);
        if ("error" in opened) reportRefused(path, opened, json);
        else answer(path, opened.notes, json);
      }
    });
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

const NAME_WIDTH = Math.max(...CARDS.map((card) => card.length));
const CELL_WIDTH = 9;

/** The odds as a detective's sheet: a row a card, and a column for each seat and the envelope. */
function describeOdds(path: string, deals: number, odds: Odds): string[] {
  const seats = odds[CARDS[0]].length - 1;
  const row = (name: string, cells: readonly string[]): string =>
    name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join("");
  return [
    `${path}: ${counted(deals, "deal")} ${deals === 1 ? "fits" : "fit"}.`,
    "",
    row("", [...range(seats).map((seat) => `seat ${seat}`), "envelope"]),
    ...KINDS.flatMap((kind) => [
      ...CARDS_OF[kind].map((card) => row(card, odds[card].map(describeChance))),
      "",
    ]),
    ...KINDS.map((kind) => describeLikeliest(kind, (card) => itemAt(odds[card], seats))),
  ];
}

/** Only a certainty reads as one: rounding never shows 0% or 100%. */
function describeChance(chance: number): string {
  if (chance === 0) return "-";
  if (chance === 1) return "yes";
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

function describeLikeliest(kind: Kind, chanceOf: (card: Card) => number): string {
  const best = Math.max(...CARDS_OF[kind].map(chanceOf));
  const cards = CARDS_OF[kind].filter((card) => chanceOf(card) === best);
  if (best === 1) return `The ${kind} is certain: ${cards.join("")}.`;
  const each = cards.length > 1 ? " each" : "";
  return `The likeliest ${kind}: ${cards.join(", ")} (${describeChance(best)}${each}).`;
}

function describeContradiction(notes: Notes): string {
  const index = firstContradiction(notes);
  const fact = `facts[${index}] (${describeFact(itemAt(notes.facts, index))})`;
  const against = index === 0 ? "the rules of the deal" : "the facts before it";
  return `No deal fits: ${fact} contradicts ${against}.`;
}

function describeFact(fact: Fact): string {
  const list = (cards: readonly Card[]): string => cards.join(", ") || "no cards";
  if ("notSolution" in fact) return `the solution is not ${list(fact.notSolution)}`;
  if ("has" in fact) return `seat ${fact.seat} has ${list(fact.has)}`;
  if ("lacks" in fact) return `seat ${fact.seat} lacks ${list(fact.lacks)}`;
  return `seat ${fact.seat} has one of ${list(fact.hasOneOf)}`;
}

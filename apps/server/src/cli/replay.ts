import type { Command } from "@commander-js/extra-typings";
import { itemAt, type Seat } from "@parlour/engine";
import { openRecord, type OpenedGame } from "@parlour/games";
import { readUserFile, reportRefused } from "./files";
import { columns, counted, printable, printJson, printLines } from "./terminal";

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
    .argument("<file...>", "records of games; - reads standard input")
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

function outcomeOf({ game, state }: OpenedGame): object {
  const finished = state.status === "done";
  return { finished, winners: game.winners(state), ...game.position(state) };
}

function describeOutcome(path: string, opened: OpenedGame): string[] {
  const { game, record, state } = opened;
  const standings = game.standings(state);
  const seats = record.seats.map(({ name, bot }, seat) => [
    String(seat),
    printable(bot === undefined ? name : `${name} (${bot} bot)`),
    ...itemAt(standings.seats, seat),
  ]);
  const size = `${counted(record.seats.length, "seat")}, ${counted(record.events.length, "event")}`;
  return [
    `${path}: ${game.title}, ${size}. ${verdict(opened)}`,
    ...columns([["seat", "player", ...standings.headings], ...seats]).map((line) => `  ${line}`),
    ...standings.remarks.map((line) => `  ${line}`),
  ];
}

function verdict({ game, record, state }: OpenedGame): string {
  const nameOf = (seat: Seat): string => itemAt(record.seats, seat).name;
  if (state.status !== "done") {
    const awaited = game.awaited(state);
    return awaited === null ? "Not finished." : `Not finished: ${nameOf(awaited)} is to move.`;
  }
  const winners = game.winners(state).map(nameOf);
  if (winners.length === 0) return "Nobody wins.";
  const names = new Intl.ListFormat("en-GB").format(winners);
  return winners.length === 1 ? `${names} wins.` : `${names} share the win.`;
}

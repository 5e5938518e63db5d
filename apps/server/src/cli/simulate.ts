import { Argument, InvalidArgumentError, type Command } from "@commander-js/extra-typings";
import { LEVELS, quoted, range, readOptions, type Game, type Level } from "@parlour/engine";
import { GAME_IDS, GAMES } from "@parlour/games";
import { EXIT_USAGE } from "./errors";
import { describeWins, playGames } from "./simulate-games";
import { printable, printLines } from "./terminal";

function describeGame({ id, seats, defaults }: Game): string {
  const options = Object.entries(defaults).map((option) => option.join("="));
  return `  ${id.padEnd(7)} ${seats.min} to ${seats.max} seats; ${options.join(", ") || "no options"}`;
}

function example({ id, seats, fullRulesFrom, defaults }: Game): string {
  const levels = range(fullRulesFrom ?? seats.min).map((seat) => (seat === 0 ? "medium" : "easy"));
  const [option] = Object.entries(defaults);
  const changed = option ? ` --option ${option[0]}=${String(!option[1])}` : "";
  return `  parlour simulate ${id} --seats ${levels.join(",")}${changed} --games 20`;
}

const MORE_HELP = `
Games, with their options' defaults:
${Object.values(GAMES).map(describeGame).join("\n")}

The same arguments give the same events. For other games, give another seed.

Examples:
${Object.values(GAMES).map(example).join("\n")}`;

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .summary("have bots play each other")
    .description("Have bots play each other, and print each seat's wins.")
    .addArgument(new Argument("<game>", "the game to play").choices(GAME_IDS))
    .requiredOption(
      "--seats <levels>",
      `a bot for each seat, with commas between: ${LEVELS.join(", ")}`,
      parseLevels,
    )
    .option("--games <n>", "how many games to play", parseCount, 1)
    .option("--seed <s>", "a number or word that fixes the dice, cards and choices", "1")
    .option("--out <dir>", "write one record a game into this folder, creating it if need be")
    .option("--option <key=value>", "set an option of the game; may be repeated", parseOption)
    .addHelpText("after", MORE_HELP)
    .action((id, { seats: levels, games, seed, out, option = {} }, command) => {
      const misuse = (message: string): never =>
        command.error(printable(`error: ${message}`), { exitCode: EXIT_USAGE });
      const { min, max } = GAMES[id].seats;
      if (levels.length < min || levels.length > max) {
        misuse(`${id} takes ${min} to ${max} seats, and --seats names ${levels.length}.`);
      }
      const read = readOptions(GAMES[id], option);
      const options = "code" in read ? misuse(read.message) : read.options;

      const simulation = { id, options, levels, games, seed, out };
      printLines(describeWins(simulation, playGames(simulation)));
    });
}

function parseLevels(text: string): Level[] {
  return text.split(",").map((word) => {
    const level = LEVELS.find((known) => known === word.trim().toLowerCase());
    if (level) return level;
    throw new InvalidArgumentError(`${quoted(word)} is not one of: ${LEVELS.join(", ")}.`);
  });
}

function parseCount(text: string): number {
  if (/^\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 999999999.");
}

/** Adds one `KEY=VALUE` to the earlier ones. Whether the game knows it is judged later. */
function parseOption(
  text: string,
  earlier: Readonly<Record<string, unknown>> | undefined,
): Readonly<Record<string, unknown>> {
  const [, key, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("Write it as KEY=true or KEY=false.");
  const word = value?.toLowerCase();
  return { ...earlier, [key]: word === "true" || word === "false" ? word === "true" : value };
}

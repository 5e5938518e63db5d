import { Argument, type Command } from "@commander-js/extra-typings";
import { LEVELS, readOptions } from "@parlour/engine";
import { GAME_IDS, GAMES } from "@parlour/games";
import { EXIT_USAGE } from "./exit";
import { parseCount, parseLevels, parseOption } from "./simulate-arguments";
import { describeWins, playGames } from "./simulate-games";
import { printable, printLines } from "./terminal";

const MORE_HELP = `
Games, with their options' defaults:
${GAME_IDS.map((id) => {
  const { seats, defaults } = GAMES[id];
  const options = Object.entries(defaults).map((option) => option.join("="));
  return `  ${id.padEnd(8)}${seats.min} to ${seats.max} seats; ${options.join(", ")}`;
}).join("\n")}

The same arguments give the same events. For other games, give another seed.

Examples:
  parlour simulate nox --seats hard,medium,medium --games 20
  parlour simulate cluedo --seats easy,easy,medium --option clueCards=false --out records`;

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

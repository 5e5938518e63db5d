import { Command, CommanderError } from "@commander-js/extra-typings";
import { GAMES } from "@parlour/games";
import { version } from "../../../../package.json";
import { addBackup, addCopy } from "./backup";
import { addCase } from "./case";
import { addDeduce } from "./deduce";
import { CommandError, EXIT_REFUSED, EXIT_USAGE } from "./errors";
import { addOperator, addPrune } from "./operator";
import { addReplay } from "./replay";
import { addServe } from "./serve";
import { addSimulate } from "./simulate";
import { printable } from "./terminal";

const GAME_TITLES = new Intl.ListFormat("en-GB").format(
  Object.values(GAMES).map(({ title }) => title),
);

/** Runs the `parlour` command, and leaves its verdict in `process.exitCode`. */
export async function run(args: readonly string[]): Promise<void> {
  const program = new Command("parlour")
    .description(`${GAME_TITLES} online: play, spectate and watch replays.`)
    .version(version)
    .showHelpAfterError("Add --help to see how it is used.")
    // An unknown option is echoed, and a shell can make one out of a file's name.
    .configureOutput({ outputError: (text, write) => write(text.replace(/.+/g, printable)) })
    .exitOverride();
  for (const add of [
    addServe,
    addReplay,
    addSimulate,
    addDeduce,
    addCase,
    addBackup,
    addCopy,
    addPrune,
    addOperator,
  ])
    add(program);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    } else if (error instanceof CommandError) {
      console.error(`parlour: ${printable(error.message)}`);
      process.exitCode = EXIT_REFUSED;
    } else {
      throw error;
    }
  }
}

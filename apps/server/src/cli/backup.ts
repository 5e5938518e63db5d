import { type Command, Option } from "@commander-js/extra-typings";
import { backUp } from "@parlour/store";
import { Refused } from "./exit";
import { contentsOf } from "./store-contents";
import { printLines } from "./terminal";

const MORE_HELP = `
The server may be running. A backup is a data folder like any other: to restore it, stop the
server, move the old data folder away, and put a copy of the backup in its place.
To back up PostgreSQL, use pg_dump or \`parlour copy\`.

Example:
  parlour backup backups/monday`;

export function addBackup(program: Command): void {
  program
    .command("backup")
    .summary("back up a server's data folder")
    .description("Save every table, guest and notebook of a data folder, and check the backup.")
    .argument("<folder>", "where to put the backup; it must not exist yet")
    .addOption(
      new Option("--data <dir>", "the server's data folder")
        .env("PARLOUR_DATA")
        .default("./parlour-data"),
    )
    .addHelpText("after", MORE_HELP)
    .action(async (folder, { data }, command) => {
      // Otherwise a folder left over from before the move to PostgreSQL would pass for a backup.
      if (process.env.PARLOUR_DATABASE_URL && command.getOptionValueSource("data") !== "cli") {
        throw new Refused(
          "PARLOUR_DATABASE_URL is set, so the data is in PostgreSQL. Back it up with pg_dump or `parlour copy`, or name a folder with --data.",
        );
      }
      const contents = await contentsOf(backUp(data, folder));
      printLines([`Backed up ${contents} to ${folder}, and checked the backup.`]);
    });
}

import type { Command } from "@commander-js/extra-typings";
import { backUp, copyStore, StoreUnavailable } from "@parlour/store";
import type { Census, StoreLocation } from "@parlour/store";
import { CommandError } from "./errors";
import { dataOption } from "./options";
import { counted, printLines } from "./terminal";

const BACKUP_HELP = `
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
    .addOption(dataOption())
    .addHelpText("after", BACKUP_HELP)
    .action(async (folder, { data }, command) => {
      // Otherwise a folder left over from before the move to PostgreSQL would pass for a backup.
      if (process.env.PARLOUR_DATABASE_URL && command.getOptionValueSource("data") !== "cli") {
        throw new CommandError(
          "PARLOUR_DATABASE_URL is set, so the data is in PostgreSQL. Back it up with pg_dump or `parlour copy`, or name a folder with --data.",
        );
      }
      await report(
        backUp(data, folder),
        "backup",
        (contents) => `Backed up ${contents} to ${folder}`,
      );
    });
}

const COPY_HELP = `
The copy is of one moment, so stop the server first if you are moving it: later moves stay behind.
A copy that fails or is interrupted leaves the target empty. PGPASSWORD keeps a password off the
command line.

Examples:
  parlour copy parlour-data postgres://parlour@localhost/parlour
  parlour copy postgres://parlour@localhost/parlour backups/monday`;

export function addCopy(program: Command): void {
  program
    .command("copy")
    .summary("copy one store into another")
    .description("Copy every table, guest and notebook into an empty store, and check the copy.")
    .argument("<from>", "a data folder or a PostgreSQL URL", locate)
    .argument("<to>", "a new data folder, or the URL of an empty database", locate)
    .addHelpText("after", COPY_HELP)
    .action(async (from, to) => {
      await report(copyStore(from, to), "copy", (contents) => `Copied ${contents}`);
    });
}

/** A mistyped URL is refused as a URL, rather than made into a folder named after its password. */
function locate(text: string): StoreLocation {
  return /^[\w+]{2,}:(\/|.*@)|:\/\/|\b(password|dbname)=/.test(text)
    ? { databaseUrl: text }
    : { data: text };
}

/** Waits for a backup or a copy, and says in words what it holds. Damage fails the command. */
async function report(
  job: Promise<Census>,
  noun: string,
  done: (contents: string) => string,
): Promise<void> {
  const { tables, entries, guests, notebooks, damaged } = await job.catch((error: unknown) => {
    throw error instanceof StoreUnavailable ? new CommandError(error.message) : error;
  });
  const streams = `${counted(tables, "table")} with ${counted(entries, "event")}`;
  const contents = done(
    `${streams}, ${counted(guests, "guest")} and ${counted(notebooks, "notebook")}`,
  );
  printLines([damaged.length > 0 ? `${contents}.` : `${contents}, and checked the ${noun}.`]);
  if (damaged.length === 0) return;
  throw new CommandError(
    `The source has ${counted(damaged.length, "damaged table")}, and so has the ${noun}: ${damaged.join(", ")}. The others are whole.`,
  );
}

import type { Command } from "@commander-js/extra-typings";
import { copyStore, type StoreLocation } from "@parlour/store";
import { contentsOf } from "./store-contents";
import { printLines } from "./terminal";

const MORE_HELP = `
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
    .addHelpText("after", MORE_HELP)
    .action(async (from, to) => {
      printLines([`Copied ${await contentsOf(copyStore(from, to))}, and checked the copy.`]);
    });
}

/** A mistyped URL is refused as a URL, rather than made into a folder named after its password. */
function locate(text: string): StoreLocation {
  return /^[\w+]{2,}:(\/|.*@)|:\/\/|\b(password|dbname)=/.test(text)
    ? { databaseUrl: text }
    : { data: text };
}

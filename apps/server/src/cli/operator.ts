import { setTimeout as sleep } from "node:timers/promises";
import { Option, type Command } from "@commander-js/extra-typings";
import { joinStore, StoreUnavailable, type Store } from "@parlour/store";
import { causeOf, CommandError } from "./errors";
import {
  databaseOption,
  dataOption,
  MAX_DAYS,
  portOption,
  publicUrlOption,
  wholeNumber,
} from "./options";
import { counted, printLines } from "./terminal";

const LINK_HOURS = 12;
/** Between a prune's deletions, so that a running server gets to write. */
const PAUSE_MS = 10;

interface Location {
  readonly data: string;
  readonly databaseUrl?: string;
}

async function withStore(
  { data, databaseUrl }: Location,
  use: (store: Store) => Promise<string[]>,
): Promise<void> {
  let store: Store | undefined;
  try {
    store = await joinStore(databaseUrl ? { databaseUrl } : { data });
    printLines(await use(store));
  } catch (error) {
    if (error instanceof StoreUnavailable) throw new CommandError(error.message);
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    throw new CommandError(
      `The database failed (${causeOf(cause)}). Mend the cause, and run it again.`,
    );
  } finally {
    await store?.close();
  }
}

export function addOperator(program: Command): void {
  program
    .command("operator")
    .summary("print a private link for keeping order")
    .description(
      `Print a link to the reports, removals and bans. It is good for ${LINK_HOURS} hours. Give it the server's own settings.`,
    )
    .addOption(dataOption())
    .addOption(databaseOption())
    .addOption(publicUrlOption())
    .addOption(portOption("the server's port, for a link without --public-url"))
    .option("--revoke", "end every link that was printed before, and print none")
    .action((flags) =>
      withStore(flags, async (store) => {
        if (flags.revoke) {
          await store.moderation.revokeOperatorKeys();
          return ["No operator's link works any longer."];
        }
        const [{ Sessions }, { SteadyClock, systemClock }] = await Promise.all([
          import("@parlour/api"),
          import("@parlour/host"),
        ]);
        // The server's time may be ahead of this machine's.
        const clock = new SteadyClock(systemClock);
        clock.keepUpWith((await store.heartbeat.read()).at ?? 0);
        const key = await new Sessions(store, clock).newOperatorKey(
          clock.now() + LINK_HOURS * 3_600_000,
        );
        const origin = flags.publicUrl?.origin ?? `http://localhost:${flags.port}`;
        return [
          `Keep this link to yourself. It is good for ${LINK_HOURS} hours.`,
          `${origin}/operator#${key}`,
        ];
      }),
    );
}

export function addPrune(program: Command): void {
  program
    .command("prune")
    .summary("delete old tables and guests")
    .description(
      "Delete the tables that have been over for some days, and the guests who then have nothing left and have not come since. The server may be running.",
    )
    .addOption(
      new Option("--older-than <days>", "how long ago a table must have ended")
        .argParser(wholeNumber(MAX_DAYS))
        .makeOptionMandatory(),
    )
    .option("--dry-run", "only count what would be deleted")
    .addOption(dataOption())
    .addOption(databaseOption())
    .action((flags) =>
      withStore(flags, async (store) => {
        const { DAY_MS, prune } = await import("@parlour/host");
        const { dryRun = false, olderThan } = flags;
        const { tables, guests } = await prune(store, Date.now() - olderThan * DAY_MS, {
          dryRun,
          pause: () => sleep(PAUSE_MS),
        });
        return [
          `${dryRun ? "Would delete" : "Deleted"} ${counted(tables, "table")} and ${counted(guests, "guest")}.`,
        ];
      }),
    );
}

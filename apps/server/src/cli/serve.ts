import { InvalidArgumentError, Option, type Command } from "@commander-js/extra-typings";
import {
  databaseOption,
  dataOption,
  MAX_DAYS,
  portOption,
  publicUrlOption,
  wholeNumber,
} from "./options";

export const DEFAULT_BOT_PAUSE = 1_200;

function contactAddress(text: string): string {
  const isPage = /^https?:\/\/\S+$/.test(text) && URL.canParse(text);
  if (isPage || /^[^\s@:?&]+@[^\s@:?&/]+$/.test(text)) return text;
  throw new InvalidArgumentError(
    "Give an email address, or a page's address that begins with https://.",
  );
}

/** A switch's variable counts as set unless it says otherwise, so that `=0` does what it looks like. */
function isSet(variable: string): boolean {
  return !/^(|0|false|no|off)$/i.test(process.env[variable] ?? "");
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve both sites and the API on one port")
    .addOption(portOption("the port; 0 takes any free one"))
    .addOption(
      new Option("--host <h>", "the address to listen on; 127.0.0.1 keeps it to this machine")
        .env("PARLOUR_HOST")
        .default("0.0.0.0", "every interface"),
    )
    .addOption(dataOption())
    .addOption(databaseOption())
    .addOption(publicUrlOption())
    .addOption(
      new Option("--trust-proxy <n>", "believe the X-Forwarded headers of this many proxies")
        .env("PARLOUR_TRUST_PROXY")
        .argParser(wholeNumber(10))
        .default(0),
    )
    .addOption(
      new Option("--bot-pause <ms>", "how long a bot waits before each move, at the normal pace")
        .env("PARLOUR_BOT_PAUSE")
        .argParser(wholeNumber(3_600_000))
        .default(DEFAULT_BOT_PAUSE),
    )
    .option(
      "--no-rate-limit",
      "lift the rate limits and the caps on sockets and tables, and pair guests from one address (env: PARLOUR_NO_RATE_LIMIT)",
    )
    .option(
      "--rebuild-lists",
      "first write the lists of tables again from their streams (env: PARLOUR_REBUILD_LISTS)",
    )
    .option(
      "--rebuild-ratings",
      "first work out every rating again from the results (env: PARLOUR_REBUILD_RATINGS)",
    )
    .option("--no-public-lists", "show nobody's tables to strangers (env: PARLOUR_NO_PUBLIC_LISTS)")
    .addOption(
      new Option("--contact <address>", "an email address or a web page, for the footer")
        .env("PARLOUR_CONTACT")
        .argParser(contactAddress),
    )
    .option("--privacy-notice", "say in the footer what is stored (env: PARLOUR_PRIVACY_NOTICE)")
    .addOption(
      new Option(
        "--prune-older-than <days>",
        "each day, delete the tables that have been over for this long",
      )
        .env("PARLOUR_PRUNE_OLDER_THAN")
        .argParser(wholeNumber(MAX_DAYS)),
    )
    .action(async (flags) => {
      // Loaded only now, so that the other commands start quickly.
      const { runServer } = await import("./serve-until-stopped");
      await runServer({
        ...flags,
        rateLimit: flags.rateLimit && !isSet("PARLOUR_NO_RATE_LIMIT"),
        publicLists: flags.publicLists && !isSet("PARLOUR_NO_PUBLIC_LISTS"),
        privacyNotice: flags.privacyNotice ?? isSet("PARLOUR_PRIVACY_NOTICE"),
        rebuildLists: flags.rebuildLists ?? isSet("PARLOUR_REBUILD_LISTS"),
        rebuildRatings: flags.rebuildRatings ?? isSet("PARLOUR_REBUILD_RATINGS"),
      });
    });
}

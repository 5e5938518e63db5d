import { InvalidArgumentError, Option, type Command } from "@commander-js/extra-typings";

export const DEFAULT_BOT_PAUSE = 1_200;

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

function webOrigin(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("Give an address with no path, such as https://parlour.example.");
}

/** A switch's variable counts as set unless it says otherwise, so that `=0` does what it looks like. */
function isSet(variable: string): boolean {
  return !/^(|0|false|no|off)$/i.test(process.env[variable] ?? "");
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve both sites and the API on one port")
    .addOption(
      new Option("--port <n>", "the port; 0 takes any free one")
        .env("PARLOUR_PORT")
        .argParser(wholeNumber(65_535))
        .default(3000),
    )
    .addOption(
      new Option("--host <h>", "the address to listen on; 127.0.0.1 keeps it to this machine")
        .env("PARLOUR_HOST")
        .default("0.0.0.0", "every interface"),
    )
    .addOption(
      new Option("--data <dir>", "the folder for the SQLite database")
        .env("PARLOUR_DATA")
        .default("./parlour-data"),
    )
    .addOption(
      new Option("--database-url <url>", "use this PostgreSQL database instead").env(
        "PARLOUR_DATABASE_URL",
      ),
    )
    .addOption(
      new Option("--public-url <url>", "the address that friends open, when behind a proxy")
        .env("PARLOUR_PUBLIC_URL")
        .argParser(webOrigin),
    )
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
      "lift the rate limits and the caps on sockets and tables (env: PARLOUR_NO_RATE_LIMIT)",
    )
    .option(
      "--rebuild-lists",
      "first write the lists of tables again from their streams (env: PARLOUR_REBUILD_LISTS)",
    )
    .action(async (flags) => {
      // Loaded only now, so that the other commands start quickly.
      const { runServer } = await import("./serve-until-stopped");
      await runServer({
        ...flags,
        rateLimit: flags.rateLimit && !isSet("PARLOUR_NO_RATE_LIMIT"),
        rebuildLists: flags.rebuildLists ?? isSet("PARLOUR_REBUILD_LISTS"),
      });
    });
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { rebuildLists, warmUp } from "@parlour/host";
import { rebuildRatings } from "@parlour/players";
import { openStore, StoreUnavailable } from "@parlour/store";
import { destination, pino } from "pino";
import { serve, type ServeOptions, type Server } from "../serve";
import { CommandError } from "./errors";
import { printLines } from "./terminal";

const LONGEST_STOP_MS = 25_000;

interface Flags extends Omit<ServeOptions, "store"> {
  readonly data: string;
  readonly databaseUrl?: string;
  readonly rebuildLists: boolean;
  readonly rebuildRatings: boolean;
}

function advice(error: unknown, { host, port }: Flags): string | undefined {
  if (error instanceof StoreUnavailable) return error.message;
  switch (error instanceof Error && "syscall" in error && "code" in error && error.code) {
    case "EADDRINUSE":
      return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "EAFNOSUPPORT":
    case "ENOTFOUND":
    case "EAI_AGAIN":
    case "EINVAL":
      return `"${host}" is not an address of this machine. Leave --host out to listen on them all.`;
    default:
      return undefined;
  }
}

function announce({ localOrigin, lanOrigins }: Server, { publicUrl }: Flags): void {
  printLines([
    "Parlour is open.",
    `  On this machine:  ${localOrigin}`,
    ...lanOrigins.map((origin) => `  On your network:  ${origin}`),
    ...(publicUrl ? [`  For everyone:     ${publicUrl.origin}`] : []),
  ]);
}

/**
 * Without a spare core, each full collection holds moves up. Room to grow by 150% between them gives
 * a busy server shorter waits than V8's own pacing does, and a lower peak (docs/figures.md).
 */
function paceCollections(): void {
  const flag = "--heap-growing-percent";
  if (!process.execArgv.some((given) => given.startsWith(flag))) setFlagsFromString(`${flag}=150`);
}

export async function runServer(flags: Flags): Promise<void> {
  const { data, databaseUrl, botPause } = flags;
  const built = import.meta.dirname;
  if (!existsSync(join(built, "sites"))) throw new CommandError("Build it first: npm run build");
  // A log that cannot be written, as on a full disk, must not stop the games.
  const log = pino(destination({ dest: 2, sync: true }).on("error", () => undefined));
  const stopped = new Promise<string>((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => resolve(signal));
  });

  let server: Server;
  try {
    const store = await openStore(databaseUrl ? { databaseUrl } : { data });
    if (flags.rebuildLists) {
      const { tables, damaged } = await rebuildLists({ store, botPause });
      for (const table of damaged)
        log.error({ table }, `Table ${table} is damaged, and was left out.`);
      log.info({ tables: tables - damaged.length }, "lists rebuilt");
    }
    if (flags.rebuildRatings) log.info({ games: await rebuildRatings(store) }, "ratings rebuilt");
    paceCollections();
    warmUp();
    server = await serve({ ...flags, store, built, log });
  } catch (error) {
    const line = advice(error, flags);
    throw line === undefined ? error : new CommandError(line);
  }
  announce(server, flags);

  log.info({ signal: await stopped }, "stopping");
  // Every move that was answered is on disk, so giving up on a stop that hangs loses none.
  setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
  await server.close();
  log.info("stopped");
}

import { randomInt } from "node:crypto";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createServices } from "@parlour/api";
import type { Random } from "@parlour/engine";
import type { Store } from "@parlour/store";
import { startUpkeep, SteadyClock, systemClock, Tables, type Clock } from "@parlour/host";
import { pushContact, pushesAfter, resultOf, startNotices } from "@parlour/players";
import { pino, type Logger } from "pino";
import { startBotPool } from "./bot-pool";
import { lanNetworks, localOrigin } from "./http/addresses";
import { createApp } from "./http/app";
import { Monitor } from "./monitor";

const MAX_ENTRIES = 20_000;

export interface ServeOptions {
  /** The server closes it when it stops. */
  readonly store: Store;
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly botPause: number;
  readonly rateLimit: boolean;
  readonly publicUrl?: URL;
  readonly trustProxy?: number;
  readonly publicLists?: boolean;
  readonly contact?: string;
  readonly privacyNotice?: boolean;
  /** In days. Without it, nothing is ever deleted. */
  readonly pruneOlderThan?: number;
  /** The built package's folder. Without it there are no sites, and bots think on this thread. */
  readonly built?: string;
  readonly log?: Logger;
  /** For tests. No flag or variable reaches these, so live play never has a seed. */
  readonly random?: Random;
  readonly clock?: Clock;
  readonly maxEntries?: number;
  /** An origin that counts as a push service, in place of all the real ones. */
  readonly pushStandIn?: string;
}

export interface Server {
  readonly localOrigin: string;
  readonly lanOrigins: readonly string[];
  /** Lets the commands under way commit, then closes the sockets and the store. */
  close(): Promise<void>;
}

export async function serve(options: ServeOptions): Promise<Server> {
  const { store, host, built } = options;
  const monitor = new Monitor(options.log ?? pino({ level: "silent" }));
  const bots = startBotPool(built && join(built, "bot-worker.js"));
  const tables = new Tables({
    store,
    clock: new SteadyClock(options.clock ?? systemClock),
    random: options.random ?? ((below) => randomInt(below)),
    botPause: options.botPause,
    maxEntries: options.maxEntries ?? MAX_ENTRIES,
    chooseMove: bots.chooseMove,
    botThreads: bots.threads,
    pushesAfter,
    resultOf,
    onCommit: monitor.committed,
    onError: monitor.failed,
  });
  const site = {
    publicLists: options.publicLists ?? true,
    contact: options.contact ?? null,
    privacyNotice: options.privacyNotice ?? false,
    pruneDays: options.pruneOlderThan ?? null,
  };
  const services = createServices(tables, options.rateLimit, site, options.pushStandIn);
  const stops: (() => Promise<unknown>)[] = [() => tables.close()];
  let closeApp: (() => Promise<unknown>) | undefined;
  const close = async (): Promise<void> => {
    await Promise.all(stops.map((stop) => stop()));
    await closeApp?.();
    await bots.close();
    await store.close();
  };

  try {
    let { port } = options;
    // So that the first view has the right clock. A full disk must not keep the server from starting.
    await tables.uptime.confirm(tables.env.clock.now()).catch(monitor.failed);
    stops.push(await services.access.start());
    stops.push(startUpkeep(tables.env, services.people, options.pruneOlderThan));
    stops.push(services.results.start(), services.pairing.start());
    stops.push(
      await startNotices(tables, {
        subscriptions: services.push,
        contact: pushContact(options.contact, options.publicUrl),
        mayPost: (guest) => services.limits.allows("pushesPerGuest", guest),
        onPost: monitor.pushed,
      }),
    );
    const app = await createApp({
      services,
      monitor,
      where: {
        publicOrigin: options.publicUrl?.origin,
        networks: () => lanNetworks(host, port),
      },
      built,
      trustProxy: options.trustProxy ?? 0,
    });
    closeApp = () => app.close();
    await app.listen({ host, port });
    ({ port } = app.server.address() as AddressInfo);
    const lanOrigins = lanNetworks(host, port).map(({ origin }) => origin);
    return { localOrigin: localOrigin(host, port), lanOrigins, close };
  } catch (error) {
    await close();
    throw error;
  }
}

import { itemAt, pick, type Random, range, shuffled } from "@parlour/engine";
import { CheckFailed, type Shown } from "./audit";
import type { Workload } from "./workload";
import { connect, type Connection, watch } from "./connection";
import type { Cluster } from "./cluster";
import { allow, reasonOf, type TestRun } from "./test-run";

/** Each of the other faults comes once in so many kills, and at least once. */
const KILLS_A_ROUND = 25;
const HARD_BOT_TABLES = 5;
/** Enough that erasing a guest from them all takes longer than a kill does. */
const ERASED_TABLES = 12;

export interface FaultContext {
  readonly cluster: Cluster;
  readonly workload: Workload;
  readonly run: TestRun;
  readonly random: Random;
}

export type Fault = readonly [name: string, cause: () => Promise<void>];

/** Every fault of a run, in its seeded order. Each has been mended by the time that it resolves. */
export function schedule(context: FaultContext, kills: number): Fault[] {
  const { storeFaults, setDiskFull } = context.cluster;
  const others: Fault[] = [
    ...Object.entries(storeFaults),
    ["SIGTERM under load", () => stopUnderLoad(context)],
    ["kill during an erasure", () => killDuringErasure(context)],
  ];
  if (setDiskFull) others.push(["full disk", () => fillDisk(context, setDiskFull)]);
  else console.warn("*** SKIPPING THE FULL DISK: it needs util-linux's prlimit. ***");
  const faults = [
    ...range(kills).map((): Fault => ["kill", () => kill(context)]),
    ...range(Math.ceil(kills / KILLS_A_ROUND)).flatMap(() => others),
  ];
  return shuffled(faults, context.random);
}

async function kill({ cluster: { nodes }, workload, random }: FaultContext): Promise<void> {
  const victims = random(5) === 0 ? nodes : [pick(nodes, random)];
  await Promise.all(victims.map((node) => node.kill()));
  // A node's death must strand no table, even if it never comes back.
  if (victims.length < nodes.length) await workload.expectProgress();
  await Promise.all(victims.map((node) => node.start()));
}

async function newGuest(
  { run, random }: FaultContext,
  origin: string,
  name: string,
): Promise<Connection> {
  const anonymous = connect([origin], random);
  const { token } = await run.retry(() => anonymous.api.session.start.mutate({ name }));
  anonymous.close();
  return connect([origin], random, token);
}

/** Tables whose host is the guest, each made ready by `prepare`. */
function openTables(
  { run }: FaultContext,
  { api }: Connection,
  count: number,
  prepare: (at: { table: string }) => Promise<unknown>,
): Promise<{ table: string }[]> {
  const open = async (): Promise<{ table: string }> => {
    const at = await api.table.create.mutate({ game: "nox" });
    await prepare(at);
    return at;
  };
  return Promise.all(range(count).map(() => run.retry(open)));
}

/** A node must exit cleanly while `hard` bots think, though a game is started just after the signal. */
async function stopUnderLoad(context: FaultContext): Promise<void> {
  const { cluster, run, random } = context;
  const node = pick(cluster.nodes, random);
  const host = await newGuest(context, node.origin, "Host");
  const { table } = host.api;
  const tables = await openTables(context, host, HARD_BOT_TABLES, (at) =>
    Promise.all(range(2).map(() => table.addBot.mutate({ ...at, level: "hard" }))),
  );
  const start = (at: { table: string }): Promise<unknown> =>
    run.retry(() => table.start.mutate(at)).catch(allow("already-started"));
  await Promise.all(tables.slice(1).map(start));
  await Promise.all([node.stop().then(() => node.start()), start(itemAt(tables, 0))]);
  for (const at of tables)
    await run.retry(() => table.abandon.mutate(at)).catch(allow("game-over"));
  host.close();
}

/** Kills every node once an erasure has begun. Nobody asks again, and yet it must be finished. */
async function killDuringErasure(context: FaultContext): Promise<void> {
  const { cluster, run, random } = context;
  const name = "Forgotten";
  const guest = await newGuest(context, pick(cluster.nodes, random).origin, name);
  const { session, table } = guest.api;
  const tables = await openTables(context, guest, ERASED_TABLES, async (at) => {
    await table.sit.mutate(at);
    await table.say.mutate({ ...at, text: `${name} writes` });
  });
  // The guest's subscription is ended as soon as their tokens are gone, and before their words are.
  const shown: Shown[] = [];
  const watching = run.retry(() => watch(guest.api, itemAt(tables, 0).table, shown));
  await run.until(() => (shown.length > 0 ? undefined : "a subscription to begin"));
  const forgetting = run.retry(() => session.forget.mutate()).catch(allow("bad-token"));
  await watching.catch(allow("bad-token"));
  await Promise.all(cluster.nodes.map((node) => node.kill()));
  run.tally.erasuresCutShort += await cluster.unfinishedErasures();
  await Promise.all(cluster.nodes.map((node) => node.start()));
  await forgetting;
  guest.close();
  for (const at of tables) {
    await run.until(async () => {
      const isThere = JSON.stringify(await cluster.stored(at.table)).includes(name);
      return isThere ? `an erasure to be finished at ${at.table}` : undefined;
    });
  }
}

async function fillDisk(
  context: FaultContext,
  setDiskFull: (isFull: boolean) => Promise<void>,
): Promise<void> {
  const { workload, run } = context;
  await setDiskFull(true);
  const before = run.tally.refusedWrites;
  await run.until(() =>
    run.tally.refusedWrites > before + 10 ? undefined : "moves to be refused",
  );
  const lengths = await workload.audit();
  await expectReading(context);
  await run.pause(1_000);
  for (const [group, length] of await workload.audit()) {
    const earlier = lengths.get(group) ?? 0;
    if (earlier > 0 && length > earlier) throw new Error("The full disk let a write through");
  }
  await setDiskFull(false);
}

/** A newcomer to each node can still read the lists, the tables in play and the oldest game. */
async function expectReading({ cluster, workload, random }: FaultContext): Promise<void> {
  const tables = [workload.groups[0], ...workload.playing].flatMap((group) => group?.table ?? []);
  for (const { origin } of cluster.nodes) {
    const connection = connect([origin], random);
    try {
      await connection.api.table.list.query({ shelf: "live" });
      for (const table of tables) {
        const { version } = await connection.api.table.get.query({ table });
        const [last] = await connection.api.table.entries.query({ table, after: version - 1 });
        if (last?.seq !== version)
          throw new CheckFailed("lost", `entry ${version} of ${table} cannot be read`);
      }
    } catch (error) {
      throw new CheckFailed(
        "misbehaved",
        `a full disk stopped reading: ${String(reasonOf(error))}`,
      );
    } finally {
      connection.close();
    }
  }
}

import { pick, type Random, range, shuffled } from "@parlour/engine";
import { Breach } from "./audit";
import type { Crowd } from "./crowd";
import { dial } from "./line";
import type { Stage } from "./stage";
import { reasonOf, type Trial } from "./trial";

/** Each of the other faults comes once in so many kills, and at least once. */
const KILLS_A_ROUND = 25;

export interface Scene {
  readonly stage: Stage;
  readonly crowd: Crowd;
  readonly trial: Trial;
  readonly random: Random;
}

export type Fault = readonly [name: string, inflict: () => Promise<void>];

/** Every fault of a run, in its seeded order. Each has been mended by the time that it resolves. */
export function schedule(scene: Scene, kills: number): Fault[] {
  const { mishaps, setDiskFull } = scene.stage;
  const others: Fault[] = Object.entries(mishaps);
  if (setDiskFull) others.push(["full disk", () => fillDisk(scene, setDiskFull)]);
  else console.warn("*** SKIPPING THE FULL DISK: it needs util-linux's prlimit. ***");
  const faults = [
    ...range(kills).map((): Fault => ["kill", () => kill(scene)]),
    ...range(Math.ceil(kills / KILLS_A_ROUND)).flatMap(() => others),
  ];
  return shuffled(faults, scene.random);
}

async function kill({ stage: { nodes }, crowd, random }: Scene): Promise<void> {
  const victims = random(5) === 0 ? nodes : [pick(nodes, random)];
  await Promise.all(victims.map((node) => node.kill()));
  // A node's death must strand no table, even if it never comes back.
  if (victims.length < nodes.length) await crowd.expectProgress();
  await Promise.all(victims.map((node) => node.start()));
}

async function fillDisk(
  scene: Scene,
  setDiskFull: (isFull: boolean) => Promise<void>,
): Promise<void> {
  const { crowd, trial } = scene;
  await setDiskFull(true);
  const before = trial.tally.refusedWrites;
  await trial.until(() =>
    trial.tally.refusedWrites > before + 10 ? undefined : "moves to be refused",
  );
  const lengths = await crowd.audit();
  await expectReading(scene);
  await trial.pause(1_000);
  for (const [party, length] of await crowd.audit()) {
    const earlier = lengths.get(party) ?? 0;
    if (earlier > 0 && length > earlier) throw new Error("The full disk let a write through");
  }
  await setDiskFull(false);
}

/** A newcomer to each node can still read the lists, the tables in play and the oldest game. */
async function expectReading({ stage, crowd, random }: Scene): Promise<void> {
  const tables = [crowd.parties[0], ...crowd.playing].flatMap((party) => party?.table ?? []);
  for (const { origin } of stage.nodes) {
    const line = dial([origin], random);
    try {
      await line.api.table.list.query({ shelf: "live" });
      for (const table of tables) {
        const { version } = await line.api.table.get.query({ table });
        const [last] = await line.api.table.entries.query({ table, after: version - 1 });
        if (last?.seq !== version)
          throw new Breach("lost", `entry ${version} of ${table} cannot be read`);
      }
    } catch (error) {
      throw new Breach("misbehaved", `a full disk stopped reading: ${String(reasonOf(error))}`);
    } finally {
      line.close();
    }
  }
}

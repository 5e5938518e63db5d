import { seededRandom, sum } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { type TablePlan, TableGroup } from "./table-group";
import type { Cluster } from "./cluster";
import { Regulars } from "./regulars";
import { auditRatings } from "./results-audit";
import type { TestRun } from "./test-run";

/** The tables that are in play at any moment. */
const PLANS: readonly TablePlan[] = GAME_IDS.flatMap((game) => [
  { game, players: 3, bots: 0, spectators: 1, absentees: 0 },
  { game, players: 2, bots: 2, spectators: 1, absentees: 0 },
  // Nobody here ever acts, so after a fault only the servers can set it going again.
  { game, players: 0, bots: 2, spectators: 2, absentees: 1 },
]);

/** Keeps a game going for each plan, and holds the servers to what they told it. */
export class Workload {
  readonly groups: TableGroup[] = [];
  readonly regulars: readonly Regulars[];
  /** Games that had ended when they were audited. */
  readonly #audited = new Set<TableGroup>();
  #isLastRound = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly run: TestRun,
    seed: number,
  ) {
    this.regulars = GAME_IDS.map(
      (game, i) => new Regulars(game, cluster, run, seededRandom(seed * GAME_IDS.length + i)),
    );
    for (const [i, plan] of PLANS.entries()) {
      run.background(this.#keepPlaying(plan, seed * PLANS.length + i));
    }
  }

  get playing(): TableGroup[] {
    return this.groups.filter(({ isOver }) => !isOver);
  }

  /** Audits the games, then waits until everyone has seen something newer than the store had. */
  async expectProgress(): Promise<void> {
    const marks = await this.audit();
    await this.run.until(() => {
      for (const [{ isOver, seen, table, plan }, mark] of marks) {
        if (isOver || seen > mark) continue;
        return `table ${String(table)} ${JSON.stringify(plan)} to pass entry ${mark}; all have seen ${seen}`;
      }
      return undefined;
    });
  }

  /** Gives the length of each audited stream. */
  async audit(): Promise<Map<TableGroup, number>> {
    const lengths = new Map<TableGroup, number>();
    for (const group of this.groups.filter((group) => !this.#audited.has(group))) {
      if (group.isOver) this.#audited.add(group);
      lengths.set(group, await group.audit(this.cluster));
    }
    auditRatings(await this.cluster.results());
    return lengths;
  }

  /** Plays the last games out, and audits every game once more. Gives the number of entries. */
  async finish(): Promise<number> {
    this.#isLastRound = true;
    const lastRated = Promise.all(this.regulars.map((regulars) => regulars.finish()));
    this.run.background(lastRated);
    while (this.playing.length > 0) {
      await this.expectProgress();
      await this.run.pause(1_000);
    }
    await lastRated;
    await this.run.until(async () =>
      (await this.cluster.results()).every(({ rated_as }) => rated_as !== null)
        ? undefined
        : "every rated game to be rated",
    );
    this.#audited.clear();
    return sum([...(await this.audit()).values()]);
  }

  disconnect(): void {
    for (const group of [...this.groups, ...this.regulars]) group.disconnect();
  }

  async #keepPlaying(plan: TablePlan, seed: number): Promise<void> {
    const seeds = seededRandom(seed);
    const origins = this.cluster.nodes.map(({ origin }) => origin);
    while (!this.#isLastRound && !this.run.isOver) {
      const group = new TableGroup(plan, origins, this.run, seededRandom(seeds(2 ** 31)));
      this.groups.push(group);
      await group.play();
    }
  }
}

import { ModeratedTable, type ModerationContext } from "./moderated-table";

const PAUSE_MS = 1_000;

/** Keeps one moderated table after another going, all through the faults. */
export class Moderation {
  readonly tables: ModeratedTable[] = [];
  #isLastRound = false;
  #isOver = false;

  constructor(private readonly context: ModerationContext) {
    context.run.background(this.#keepGoing());
  }

  /** Checks that all that was done at each table has stayed done. */
  async finish(): Promise<void> {
    const { cluster, run } = this.context;
    this.#isLastRound = true;
    await run.until(() => (this.#isOver ? undefined : "the last moderated table"));
    if (this.tables.some(({ isErasureCutShort }) => isErasureCutShort)) {
      // A running node looks for such erasures only once a minute, and a new one at once.
      await Promise.all(cluster.nodes.map((node) => node.kill().then(() => node.start())));
      await run.until(async () => {
        const count = await cluster.unfinishedErasures();
        return count === 0 ? undefined : `${count} erasures to be finished`;
      });
    }
    for (const table of this.tables) await table.check();
  }

  disconnect(): void {
    for (const table of this.tables) table.disconnect();
  }

  async #keepGoing(): Promise<void> {
    while (!this.#isLastRound) {
      const table = new ModeratedTable(this.context);
      this.tables.push(table);
      await table.play();
      await this.context.run.pause(PAUSE_MS);
    }
    this.#isOver = true;
  }
}

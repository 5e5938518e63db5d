import type { Change } from "./change";

/** Makes changes in one transaction, and says of each whether its stream was as it expected. */
export type Commit = (changes: readonly Change[]) => boolean[] | Promise<boolean[]>;

interface Waiting {
  readonly change: Change;
  readonly resolve: (made: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** How long a busy store waits for company. At 1,000 moves a second it saves a third of the CPU. */
export const GATHER_MS = 3;

/** Lets the changes that arrive during one commit share the next, and so one sync to disk. */
export class GroupCommit {
  private waiting: Waiting[] = [];
  private running: Promise<void> | undefined;
  /** The last commit was shared. A writer who is alone is never kept waiting. */
  private isBusy = false;

  constructor(private readonly commit: Commit) {}

  write(change: Change): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ change, resolve, reject });
      this.running ??= this.run();
    });
  }

  /** Resolves once every write so far has its answer. */
  async settled(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.waiting.length > 0) {
      await new Promise<void>((go) => (this.isBusy ? setTimeout(go, GATHER_MS) : setImmediate(go)));
      const group = this.waiting;
      this.waiting = [];
      this.isBusy = group.length > 1;
      try {
        const made = await this.commit(group.map(({ change }) => change));
        group.forEach(({ resolve }, i) => resolve(made[i] === true));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.running = undefined;
  }
}

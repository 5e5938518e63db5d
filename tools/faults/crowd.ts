import { seededRandom, sum } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { type Company, Party } from "./party";
import type { Stage } from "./stage";
import type { Trial } from "./trial";

/** The tables that are in play at any moment. */
const COMPANIES: readonly Company[] = GAME_IDS.flatMap((game) => [
  { game, players: 3, bots: 0, spectators: 1, absentees: 0 },
  { game, players: 2, bots: 2, spectators: 1, absentees: 0 },
  // Nobody here ever acts, so after a fault only the servers can set it going again.
  { game, players: 0, bots: 2, spectators: 2, absentees: 1 },
]);

/** Keeps a game going for each company, and holds the servers to what they told it. */
export class Crowd {
  readonly parties: Party[] = [];
  /** Games that had ended when they were audited. */
  readonly #cleared = new Set<Party>();
  #isLastRound = false;

  constructor(
    private readonly stage: Stage,
    private readonly trial: Trial,
    seed: number,
  ) {
    for (const [i, company] of COMPANIES.entries()) {
      trial.follow(this.#keepPlaying(company, seed * COMPANIES.length + i));
    }
  }

  get playing(): Party[] {
    return this.parties.filter(({ isOver }) => !isOver);
  }

  /** Audits the games, then waits until everyone has seen something newer than the store had. */
  async expectProgress(): Promise<void> {
    const marks = await this.audit();
    await this.trial.until(() => {
      for (const [{ isOver, seen, table, company }, mark] of marks) {
        if (isOver || seen > mark) continue;
        return `table ${String(table)} ${JSON.stringify(company)} to pass entry ${mark}; all have seen ${seen}`;
      }
      return undefined;
    });
  }

  /** Gives the length of each audited stream. */
  async audit(): Promise<Map<Party, number>> {
    const lengths = new Map<Party, number>();
    for (const party of this.parties.filter((party) => !this.#cleared.has(party))) {
      if (party.isOver) this.#cleared.add(party);
      lengths.set(party, await party.audit(this.stage.stored));
    }
    return lengths;
  }

  /** Plays the last games out, and audits every game once more. Gives the number of entries. */
  async finish(): Promise<number> {
    this.#isLastRound = true;
    while (this.playing.length > 0) {
      await this.expectProgress();
      await this.trial.pause(1_000);
    }
    this.#cleared.clear();
    return sum([...(await this.audit()).values()]);
  }

  leave(): void {
    for (const party of this.parties) party.leave();
  }

  async #keepPlaying(company: Company, seed: number): Promise<void> {
    const seeds = seededRandom(seed);
    const origins = this.stage.nodes.map(({ origin }) => origin);
    while (!this.#isLastRound && !this.trial.isOver) {
      const party = new Party(company, origins, this.trial, seededRandom(seeds(2 ** 31)));
      this.parties.push(party);
      await party.play();
    }
  }
}

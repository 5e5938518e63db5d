import { itemAt, type Random, range, seededRandom } from "@parlour/engine";
import { type GameId, GAMES } from "@parlour/games";
import type { StoredEntry } from "@parlour/store";
import { audit, Breach, type Terms } from "./audit";
import { dial, type Line } from "./line";
import { reasonOf, type Trial } from "./trial";
import { Visitor } from "./visitor";

export interface Company {
  readonly game: GameId;
  readonly players: number;
  readonly bots: number;
  readonly spectators: number;
  /** Seated but silent, so that the clock hands their seats to bots. */
  readonly absentees: number;
}

const SHORTEST_TURN_SECONDS = 5;

/** One table's people, from their first call to the end of their game. */
export class Party {
  table: string | undefined;
  isOver = false;
  #terms: Terms | undefined;
  readonly #visitors: Visitor[] = [];
  readonly #lines: Line[] = [];

  constructor(
    readonly company: Company,
    private readonly origins: readonly string[],
    private readonly trial: Trial,
    private readonly random: Random,
  ) {}

  /** The last entry that all of them have seen. */
  get seen(): number {
    return this.#terms ? Math.min(...this.#visitors.map(({ seen }) => seen)) : 0;
  }

  async play(): Promise<void> {
    const { company, trial } = this;
    const host = await this.#guest("Host");
    const turnSeconds = company.absentees > 0 ? SHORTEST_TURN_SECONDS : undefined;
    const { table } = await trial.write(() =>
      host.api.table.create.mutate({ game: company.game, listed: true, turnSeconds }),
    );
    this.table = table;

    const seated = await Promise.all(
      range(company.players + company.absentees).map(async (i) => {
        const guest = await this.#guest(`Player ${i}`);
        await trial.write(() => guest.api.table.sit.mutate({ table }));
        return guest;
      }),
    );
    await this.#start(host, table, seated.length + company.bots);

    const present = [
      ...seated.slice(0, company.players),
      ...range(company.spectators).map(() => this.#dial()),
    ];
    const views = await Promise.all(
      present.map(({ api }) => trial.insist(() => api.table.get.query({ table }))),
    );
    for (const [i, line] of present.entries()) {
      const { options, seats, you: seat } = itemAt(views, i);
      const terms = (this.#terms = { game: company.game, options, seats: seats.length });
      const random = this.#offshoot();
      this.#visitors.push(
        new Visitor({ trial, line, random, table, game: GAMES[company.game], terms, seat }),
      );
    }
    await Promise.all(this.#visitors.map((visitor) => visitor.stay()));
    this.isOver = true;
    this.leave();
  }

  /** Holds all that they were told against the store. Gives how many entries it has. */
  async audit(stored: (table: string) => Promise<StoredEntry[]>): Promise<number> {
    const { table } = this;
    const terms = this.#terms;
    if (table === undefined || !terms) return 0;
    // Taken first: whatever they had been told by now must already be in the store.
    const testimonies = this.#visitors.map(({ testimony }) => testimony);
    const stream = await stored(table);
    try {
      audit(terms, stream, testimonies);
    } catch (error) {
      if (error instanceof Breach) error.message += ` (table ${table})`;
      throw error;
    }
    return stream.length;
  }

  leave(): void {
    for (const line of this.#lines.splice(0)) line.close();
  }

  /** Adding a bot is not safe to resend, so each attempt first looks at what there is. */
  #start({ api }: Line, table: string, seats: number): Promise<void> {
    return this.trial.write(async () => {
      const view = await api.table.get.query({ table });
      if (view.status !== "open") return;
      for (let taken = view.seats.length; taken < seats; taken++) {
        await api.table.addBot.mutate({ table, level: "easy" });
      }
      await api.table.start.mutate({ table }).catch((error: unknown) => {
        if (reasonOf(error) !== "already-started") throw error;
      });
    });
  }

  async #guest(name: string): Promise<Line> {
    const door = this.#dial();
    const { token } = await this.trial.write(() => door.api.session.start.mutate({ name }));
    door.close();
    return this.#dial(token);
  }

  #dial(token?: string): Line {
    const line = dial(this.origins, this.#offshoot(), token);
    this.#lines.push(line);
    return line;
  }

  /** A sequence of its own for each client, so that their timing cannot reshuffle their choices. */
  #offshoot(): Random {
    return seededRandom(this.random(2 ** 31));
  }
}

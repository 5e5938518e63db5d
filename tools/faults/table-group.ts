import { itemAt, type Random, range, seededRandom } from "@parlour/engine";
import { type GameId, GAMES } from "@parlour/games";
import { audit, CheckFailed, type GameSettings } from "./audit";
import type { Cluster } from "./cluster";
import { connect, type Connection } from "./connection";
import { auditResult } from "./results-audit";
import { allow, type TestRun } from "./test-run";
import { TableClient } from "./table-client";

export interface TablePlan {
  readonly game: GameId;
  readonly players: number;
  readonly bots: number;
  readonly spectators: number;
  /** Seated but silent, so that the clock hands their seats to bots. */
  readonly absentees: number;
}

const SHORTEST_TURN_SECONDS = 5;

/** One table's people, from their first call to the end of their game. */
export class TableGroup {
  table: string | undefined;
  isOver = false;
  #settings: GameSettings | undefined;
  readonly #clients: TableClient[] = [];
  readonly #connections: Connection[] = [];

  constructor(
    readonly plan: TablePlan,
    private readonly origins: readonly string[],
    private readonly run: TestRun,
    private readonly random: Random,
  ) {}

  /** The last entry that all of them have seen. */
  get seen(): number {
    return this.#settings ? Math.min(...this.#clients.map(({ seen }) => seen)) : 0;
  }

  async play(): Promise<void> {
    const { plan, run } = this;
    const host = await this.#guest("Host");
    const turnSeconds = plan.absentees > 0 ? SHORTEST_TURN_SECONDS : undefined;
    const { table } = await run.write(() =>
      host.api.table.create.mutate({ game: plan.game, listed: true, turnSeconds }),
    );
    this.table = table;

    const seated = await Promise.all(
      range(plan.players + plan.absentees).map(async (i) => {
        const guest = await this.#guest(`Player ${i}`);
        await run.write(() => guest.api.table.sit.mutate({ table }));
        return guest;
      }),
    );
    await this.#start(host, table, seated.length + plan.bots);

    const present = [
      ...seated.slice(0, plan.players),
      ...range(plan.spectators).map(() => this.#connect()),
    ];
    const views = await Promise.all(
      present.map(({ api }) => run.retry(() => api.table.get.query({ table }))),
    );
    for (const [i, connection] of present.entries()) {
      const { options, seats, you: seat } = itemAt(views, i);
      const settings = (this.#settings = { game: plan.game, options, seats: seats.length });
      const seatId = seat === null ? undefined : itemAt(seats, seat).id;
      const random = this.#childRandom();
      this.#clients.push(
        new TableClient({
          run,
          connection,
          random,
          table,
          game: GAMES[plan.game],
          settings,
          seat,
          seatId,
        }),
      );
    }
    await Promise.all(this.#clients.map((client) => client.playToEnd()));
    this.isOver = true;
    this.disconnect();
  }

  /** Holds all that they were told against the store. Gives how many entries it has. */
  async audit({ stored, results }: Cluster): Promise<number> {
    const { table } = this;
    const settings = this.#settings;
    if (table === undefined || !settings) return 0;
    // Taken first: whatever they had been told by now must already be in the store.
    const logs = this.#clients.map(({ log }) => log);
    const stream = await stored(table);
    try {
      audit(settings, stream, logs);
      auditResult(stream, await results(table));
    } catch (error) {
      if (error instanceof CheckFailed) error.message += ` (table ${table})`;
      throw error;
    }
    return stream.length;
  }

  disconnect(): void {
    for (const connection of this.#connections.splice(0)) connection.close();
  }

  /** Adding a bot is not safe to resend, so each attempt first looks at what there is. */
  #start({ api }: Connection, table: string, seats: number): Promise<void> {
    return this.run.write(async () => {
      const view = await api.table.get.query({ table });
      if (view.status !== "open") return;
      for (let taken = view.seats.length; taken < seats; taken++) {
        await api.table.addBot.mutate({ table, level: "easy" });
      }
      await api.table.start.mutate({ table }).catch(allow("already-started"));
    });
  }

  async #guest(name: string): Promise<Connection> {
    const anonymous = this.#connect();
    const { token } = await this.run.write(() => anonymous.api.session.start.mutate({ name }));
    anonymous.close();
    return this.#connect(token);
  }

  #connect(token?: string): Connection {
    const connection = connect(this.origins, this.#childRandom(), token);
    this.#connections.push(connection);
    return connection;
  }

  /** A sequence of its own for each client, so that their timing cannot reshuffle their choices. */
  #childRandom(): Random {
    return seededRandom(this.random(2 ** 31));
  }
}

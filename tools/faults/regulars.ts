import { type Random, range, seededRandom, sum } from "@parlour/engine";
import { type GameId, GAMES } from "@parlour/games";
import { FULL_TABLE } from "@parlour/players";
import { audit, CheckFailed } from "./audit";
import type { Cluster } from "./cluster";
import { connect, type Connection } from "./connection";
import { auditResult } from "./results-audit";
import { TableClient } from "./table-client";
import type { TestRun } from "./test-run";

function seek({ api }: Connection, game: GameId): Promise<string> {
  return new Promise((resolve, onError) => {
    const onData = (news: object): void => {
      if ("table" in news) resolve(String(news.table));
    };
    api.pairing.seek.subscribe({ game }, { onData, onError });
  });
}

/** Four guests who seek one rated game after another, all through the faults. */
export class Regulars {
  games = 0;
  #isLastRound = false;
  #isOver = false;
  readonly #clients: TableClient[] = [];
  readonly #connections = new Set<Connection>();

  constructor(
    private readonly game: GameId,
    private readonly cluster: Cluster,
    private readonly run: TestRun,
    private readonly random: Random,
  ) {
    run.background(this.#keepPlaying());
  }

  async finish(): Promise<void> {
    this.#isLastRound = true;
    // Each entry earns more time, as a whole game may take longer than one wait is allowed.
    while (!this.#isOver) {
      const mark = this.#progress;
      await this.run.until(() =>
        this.#isOver || this.#progress > mark ? undefined : `the last rated ${this.game}`,
      );
    }
  }

  disconnect(): void {
    for (const connection of this.#connections) connection.close();
    this.#connections.clear();
  }

  get #progress(): number {
    return sum(this.#clients.map(({ seen }) => seen));
  }

  async #keepPlaying(): Promise<void> {
    const { api } = this.#connect();
    const sessions = await Promise.all(
      range(FULL_TABLE).map((i) =>
        this.run.write(() => api.session.start.mutate({ name: `Regular ${i}` })),
      ),
    );
    do {
      await Promise.all(sessions.map(({ token }) => this.#playOne(this.#connect(token))));
      this.games++;
      this.disconnect();
    } while (!this.#isLastRound);
    this.#isOver = true;
  }

  async #playOne(connection: Connection): Promise<void> {
    const { run, cluster, game } = this;
    const { api } = connection;
    const table = await run.retry(() => seek(connection, game));
    const { options, seats, you: seat } = await run.retry(() => api.table.get.query({ table }));
    if (seat === null) throw new CheckFailed("misbehaved", `a seeker has no seat at ${table}`);
    const settings = { game, options, seats: seats.length };
    const client = new TableClient({
      ...{ run, connection, table, settings, seat, seatId: seats[seat]?.id },
      ...{ game: GAMES[game], random: this.#childRandom() },
    });
    this.#clients.push(client);
    await client.playToEnd();

    const stream = await run.retryStore(() => cluster.stored(table));
    audit(settings, stream, [client.log]);
    auditResult(stream, await run.retryStore(() => cluster.results(table)));
    const { played } = await run.retry(() => api.session.results.query({ game }));
    const { tables } = await run.retry(() => api.table.list.query({ shelf: "mine" }));
    if (played === this.games + 1 && tables.length === 0) return;
    throw new CheckFailed(
      played > this.games ? "doubled" : "lost",
      `after ${this.games + 1} games, a regular has ${played} results and ${tables.length} seats`,
    );
  }

  #connect(token?: string): Connection {
    const origins = this.cluster.nodes.map(({ origin }) => origin);
    const connection = connect(origins, this.#childRandom(), token);
    this.#connections.add(connection);
    return connection;
  }

  #childRandom(): Random {
    return seededRandom(this.random(2 ** 31));
  }
}

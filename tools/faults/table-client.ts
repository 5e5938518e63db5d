import {
  Fold,
  type Game,
  type GameEvent,
  type Random,
  type Seat,
  type Viewer,
} from "@parlour/engine";
import {
  type Acknowledgement,
  CheckFailed,
  type Shown,
  type GameSettings,
  type ClientLog,
} from "./audit";
import { type Connection, watch } from "./connection";
import { reasonOf, type TestRun } from "./test-run";

const THINK_MS = 20;
/** One move in so many is sent down a socket that is about to be lost. */
const DROP_ODDS = 25;

export interface ClientOptions {
  readonly run: TestRun;
  readonly connection: Connection;
  readonly random: Random;
  readonly table: string;
  readonly game: Game;
  readonly settings: GameSettings;
  readonly seat: Viewer;
  readonly seatId: string | undefined;
}

/** A player or spectator who knows nothing but what its subscription brings, and forgets nothing. */
export class TableClient {
  readonly #shown: Shown[] = [];
  readonly #acknowledged: Acknowledgement[] = [];
  #wake: (() => void) | undefined;
  #repeat: (() => Promise<void>) | undefined;
  #socketsAtLastMove = 0;

  constructor(private readonly options: ClientOptions) {}

  get seen(): number {
    return this.#shown.length;
  }

  get log(): ClientLog {
    return {
      seat: this.options.seat,
      seatId: this.options.seatId,
      shown: [...this.#shown],
      acknowledged: [...this.#acknowledged],
    };
  }

  /** Watches, and plays if seated, until the game has ended. */
  async playToEnd(): Promise<void> {
    const { run, connection, table, game, settings, seat } = this.options;
    run.background(
      run.retry(() => watch(connection.api, table, this.#shown, () => this.#wake?.())),
    );
    const fold = new Fold(game, settings);
    const events: GameEvent[] = [];
    let version = 0;
    while (fold.state.status !== "done") {
      if (version === this.seen) await new Promise<void>((wake) => (this.#wake = wake));
      for (const { seq, kind, event } of this.#shown.slice(version)) {
        // Such a stream cannot be played on, and the audit will say what is wrong with it.
        if (seq !== ++version)
          throw new CheckFailed("misbehaved", `entry ${seq} came as ${version}`);
        if (kind !== "game") continue;
        events.push(event as GameEvent);
        fold.apply(event as GameEvent);
      }
      if (seat !== null && game.awaited(fold.state) === seat) {
        await this.#move(seat, fold, events, version);
      }
    }
  }

  async #move(
    seat: Seat,
    fold: Fold,
    events: readonly GameEvent[],
    version: number,
  ): Promise<void> {
    const { run, connection, random, game, settings } = this.options;
    await run.pause(random(THINK_MS));
    // An answered command must get the same answer from another node, or after a restart.
    if (connection.socketsOpened() !== this.#socketsAtLastMove) await this.#repeat?.();
    this.#socketsAtLastMove = connection.socketsOpened();

    const legal = game.legal(fold.state, seat);
    const command = game.bots.easy.choose(
      { seat, options: settings.options, events, legal },
      random,
    );
    const send = (): Promise<void> => this.#send(`${seat}-${version}`, version, command);
    if (random(DROP_ODDS) === 0) setTimeout(() => connection.drop(), random(5));
    await send();
    run.tally.acknowledged++;
    this.#repeat = () => {
      run.tally.repeated++;
      return send();
    };
  }

  /** Nobody else can move while this seat is awaited, so there is never a reason to refuse it. */
  async #send(id: string, version: number, command: object): Promise<void> {
    const { run, connection, table } = this.options;
    try {
      const answer = await run.write(() =>
        connection.api.table.act.mutate({ table, id, version, command }),
      );
      this.#acknowledged.push({ id, command, version: answer.version });
    } catch (error) {
      throw new CheckFailed(
        "misbehaved",
        `command ${id} at ${table} was refused: ${String(reasonOf(error))}`,
      );
    }
  }
}

import {
  Fold,
  type Game,
  type GameEvent,
  type Random,
  type Seat,
  type Viewer,
} from "@parlour/engine";
import { type Acknowledgement, Breach, type Shown, type Terms, type Testimony } from "./audit";
import type { Line } from "./line";
import { reasonOf, type Trial } from "./trial";

const THINK_MS = 20;
/** One move in so many is sent down a socket that is about to be lost. */
const DROP_ODDS = 25;

export interface Visit {
  readonly trial: Trial;
  readonly line: Line;
  readonly random: Random;
  readonly table: string;
  readonly game: Game;
  readonly terms: Terms;
  readonly seat: Viewer;
}

/** A player or spectator who knows nothing but what its subscription brings, and forgets nothing. */
export class Visitor {
  readonly #shown: Shown[] = [];
  readonly #acknowledged: Acknowledgement[] = [];
  #wake: (() => void) | undefined;
  #repeat: (() => Promise<void>) | undefined;
  #connectionsAtLastMove = 0;

  constructor(private readonly visit: Visit) {}

  get seen(): number {
    return this.#shown.length;
  }

  get testimony(): Testimony {
    return {
      seat: this.visit.seat,
      shown: [...this.#shown],
      acknowledged: [...this.#acknowledged],
    };
  }

  /** Watches, and plays if seated, until the game has ended. */
  async stay(): Promise<void> {
    const { trial, game, terms, seat } = this.visit;
    trial.follow(trial.insist(() => this.#watch()));
    const fold = new Fold(game, terms);
    const events: GameEvent[] = [];
    let version = 0;
    while (fold.state.status !== "done") {
      if (version === this.seen) await new Promise<void>((wake) => (this.#wake = wake));
      for (const { seq, kind, event } of this.#shown.slice(version)) {
        // Such a stream cannot be played on, and the audit will say what is wrong with it.
        if (seq !== ++version) throw new Breach("misbehaved", `entry ${seq} came as ${version}`);
        if (kind !== "game") continue;
        events.push(event as GameEvent);
        fold.apply(event as GameEvent);
      }
      if (seat !== null && game.awaited(fold.state) === seat) {
        await this.#move(seat, fold, events, version);
      }
    }
  }

  #watch(): Promise<void> {
    const { line, table } = this.visit;
    const lastEventId = this.#shown.at(-1)?.seq.toString();
    return new Promise((onComplete, onError) => {
      const onData = ({ data }: { data: Shown[] }): void => {
        this.#shown.push(...data);
        this.#wake?.();
      };
      line.api.table.watch.subscribe({ table, lastEventId }, { onData, onError, onComplete });
    });
  }

  async #move(
    seat: Seat,
    fold: Fold,
    events: readonly GameEvent[],
    version: number,
  ): Promise<void> {
    const { trial, line, random, game, terms } = this.visit;
    await trial.pause(random(THINK_MS));
    // An answered command must get the same answer from another node, or after a restart.
    if (line.connections() !== this.#connectionsAtLastMove) await this.#repeat?.();
    this.#connectionsAtLastMove = line.connections();

    const legal = game.legal(fold.state, seat);
    const command = game.bots.easy.choose({ seat, options: terms.options, events, legal }, random);
    const send = (): Promise<void> => this.#send(`${seat}-${version}`, version, command);
    if (random(DROP_ODDS) === 0) setTimeout(() => line.drop(), random(5));
    await send();
    trial.tally.acknowledged++;
    this.#repeat = () => {
      trial.tally.repeated++;
      return send();
    };
  }

  /** Nobody else can move while this seat is awaited, so there is never a reason to refuse it. */
  async #send(id: string, version: number, command: object): Promise<void> {
    const { trial, line, table } = this.visit;
    try {
      const answer = await trial.write(() =>
        line.api.table.act.mutate({ table, id, version, command }),
      );
      this.#acknowledged.push({ id, command, version: answer.version });
    } catch (error) {
      throw new Breach(
        "misbehaved",
        `command ${id} at ${table} was refused: ${String(reasonOf(error))}`,
      );
    }
  }
}

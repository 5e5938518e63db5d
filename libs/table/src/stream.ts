import { Fold, redact, type Game, type GameEvent, type Seat, type State } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import type { Receipt, Status, StoredEntry, Time } from "@parlour/store";
import { createActor, type Actor } from "xstate";
import { tableChart, type ChartEvent, type TablePhase } from "./chart";
import { publicEvent, type GuestId, type TableEvent } from "./events";
import { Log } from "./log";
import type { Seating } from "./seating";

/** A table after `version` entries. It never changes, so it can be read while the next are written. */
export interface TableState {
  readonly id: string;
  readonly version: number;
  readonly phase: TablePhase;
  readonly seating: Seating;
  readonly game: Game;
  /** The game's whole state, once it has started. */
  readonly play: State | undefined;
  /** May run on past `version`, into entries that are not committed yet. */
  readonly log: Log;
  /** The number of the last game event, or 0. */
  readonly lastMove: number;
  /** When the awaited decision began to be awaited. */
  readonly waitingSince: Time;
  readonly touchedAt: Time;
  /** When the table took its status. */
  readonly since: Time;
  /** The seat for which bots play without a pause until its next turn. */
  readonly hurried: Seat | null;
  readonly chatLines: number;
}

/** The command that was accepted under one of a guest's ids, and the answer that it got. */
interface Accepted {
  readonly command: string;
  readonly version: number;
}

export function statusOf(phase: TablePhase): Status {
  return phase === "paused" ? "playing" : phase;
}

export function isOver({ phase }: TableState): boolean {
  return phase === "finished" || phase === "abandoned";
}

/** The fold of one table's entries: all that the server knows about that table. */
export class Stream {
  readonly #chart: Actor<typeof tableChart>;
  readonly #receipts = new Map<GuestId, Map<string, Accepted>>();
  #fold: Fold | undefined;
  #state: TableState;

  constructor(id: string, first: StoredEntry) {
    const event = first.event as TableEvent;
    if (event.type !== "created") throw new Error("A table's stream must begin with its creation");
    this.#chart = createActor(tableChart, { input: event }).start();
    this.#state = {
      id,
      version: 1,
      phase: "open",
      seating: this.#chart.getSnapshot().context,
      game: GAMES[event.game],
      play: undefined,
      log: new Log(),
      lastMove: 0,
      waitingSince: first.at,
      touchedAt: first.at,
      since: first.at,
      hurried: null,
      chatLines: 0,
    };
    this.#state.log.addTableEvent(first.at, publicEvent(event));
  }

  /** `undefined` if there are no entries: the table does not exist. */
  static of(id: string, [first, ...rest]: readonly StoredEntry[]): Stream | undefined {
    const stream = first && new Stream(id, first);
    for (const entry of rest) stream?.apply(entry);
    return stream;
  }

  get state(): TableState {
    return this.#state;
  }

  takes(event: TableEvent): boolean {
    return this.#chart.getSnapshot().can(event);
  }

  receipt(guest: GuestId, id: string): Accepted | undefined {
    return this.#receipts.get(guest)?.get(id);
  }

  keep({ guest, id, command }: Receipt): void {
    const own = this.#receipts.get(guest) ?? new Map<string, Accepted>();
    this.#receipts.set(guest, own.set(id, { command, version: this.#state.version }));
  }

  apply({ seq, at, kind, event, receipt }: StoredEntry): void {
    const before = this.#state;
    if (seq !== before.version + 1) throw new Error(`Entry ${seq} follows ${before.version}`);
    const changes =
      kind === "game"
        ? this.#applyGameEvent(event as GameEvent, seq, at)
        : this.#applyTableEvent(event as TableEvent, at);
    const { value: phase, context: seating } = this.#chart.getSnapshot();
    const since = statusOf(phase) === statusOf(before.phase) ? before.since : at;
    this.#state = { ...before, ...changes, version: seq, phase, seating, since, touchedAt: at };
    if (receipt) this.keep(receipt);
  }

  #applyGameEvent(event: GameEvent, seq: number, at: Time): Partial<TableState> {
    const { game, log, seating, hurried } = this.#state;
    if (!this.#fold) throw new Error("A game event came before the start");
    const before = this.#fold.state;
    const play = this.#fold.apply(event);
    log.addGameEvent(at, seating.seats.length, (viewer) => redact(game, before, event, viewer));
    if (play.status === "done") this.#send({ type: "ended" });
    const hasArrived = hurried === game.onTurn(play) && hurried === game.awaited(play);
    return { play, lastMove: seq, waitingSince: at, hurried: hasArrived ? null : hurried };
  }

  #applyTableEvent(event: TableEvent, at: Time): Partial<TableState> {
    const { game, log, play, chatLines } = this.#state;
    const { seats, settings } = this.#send(event);
    log.addTableEvent(at, publicEvent(event));
    const seat = "seat" in event ? seats.findIndex(({ id }) => id === event.seat) : -1;

    switch (event.type) {
      case "started": {
        const roles = seats.flatMap(({ suspect }) => suspect ?? []);
        this.#fold = new Fold(game, { options: settings.options, seats: seats.length, roles });
        return { play: this.#fold.state };
      }
      case "resumed":
        return { waitingSince: at };
      case "returned":
        return { hurried: null, ...(play && game.awaited(play) === seat && { waitingSince: at }) };
      case "hurried":
        return { hurried: seat };
      case "said":
        return { chatLines: chatLines + 1 };
      default:
        return {};
    }
  }

  #send(event: ChartEvent): Seating {
    const before = this.#chart.getSnapshot();
    if (!before.can(event)) throw new Error(`"${event.type}" came to a table ${before.value}`);
    this.#chart.send(event);
    return this.#chart.getSnapshot().context;
  }
}

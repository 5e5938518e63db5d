import { settle, type GameEvent, type Random, type State } from "@parlour/engine";
import type { Receipt, StoredEntry, Time } from "@parlour/store";
import type { TablePhase } from "./chart";
import type { TableEvent } from "./events";
import { refusal, type Reason, type Refusal } from "./refusal";
import type { Stream, TableState } from "./stream";

const NOT_NOW: Readonly<Record<TablePhase, Reason>> = {
  open: "not-started",
  playing: "already-started",
  paused: "paused",
  finished: "game-over",
  abandoned: "game-over",
};

/** The refusal of something that this phase has no place for. */
export function notNow({ phase }: TableState): Refusal {
  return refusal(NOT_NOW[phase]);
}

/** The entries of one command, which are appended together or not at all. */
export class Draft {
  readonly entries: StoredEntry[] = [];

  constructor(
    readonly stream: Stream,
    readonly now: Time,
    readonly random: Random,
  ) {}

  /** The table with this draft's entries so far. */
  get state(): TableState {
    return this.stream.state;
  }

  /** The game in play, or a refusal. */
  get play(): State {
    const { phase, play } = this.state;
    if (phase !== "playing" || !play) throw notNow(this.state);
    return play;
  }

  /** Adds an event of the table's own, or refuses it if the table's chart does not take it now. */
  note(event: TableEvent): void {
    if (!this.stream.takes(event)) throw notNow(this.state);
    this.#add("table", event);
  }

  /** Adds a player's event, and all that follows from it unasked. */
  move(event: GameEvent): void {
    this.#add("game", event);
    this.settle();
  }

  settle(): void {
    const { game, play } = this.state;
    if (!play) return;
    settle(game, play, this.random, (event) => this.#add("game", event).play ?? play);
  }

  /** Marks the draft as a guest's command, so that a resend gets the same answer. */
  sign(receipt: Receipt): void {
    const last = this.entries.pop();
    if (last) this.entries.push({ ...last, receipt });
    this.stream.keep(receipt);
  }

  #add(kind: StoredEntry["kind"], event: object): TableState {
    // Nodes' clocks differ a little, and a stream's times must not run backwards.
    const at = Math.max(this.now, this.state.touchedAt);
    const entry = { seq: this.state.version + 1, at, kind, event };
    this.entries.push(entry);
    this.stream.apply(entry);
    return this.state;
  }
}

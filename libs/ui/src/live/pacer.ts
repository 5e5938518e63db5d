import { Fold, itemAt, type GameTypes, type Setup, type State } from "@parlour/engine";
import type { Sound } from "../browser/sounds";
import type { GameUi } from "../scene";

/** With more events than this waiting, each is given less than its full time. */
const UNHURRIED = 6;
/** With more than this, they are history and not news. */
const HOPELESS = 60;

/** What is on the screen. */
export interface Frame<T extends GameTypes> {
  readonly states: readonly State<T>[];
  readonly at: number;
  readonly animate: boolean;
  /** The chart after every event received, shown yet or not. */
  readonly present: State<T>;
}

export interface Stagehand<T extends GameTypes> {
  /** Sends the chart one event, and gives the state after it. */
  apply(event: T["event"]): State<T>;
  show(frame: Frame<T>): void;
  play(sound: Sound): void;
  /** Whether events should be seen happening just now. */
  animates(): boolean;
}

type Paced<T extends GameTypes> = Pick<GameUi<T>, "rules" | "duration" | "sound">;

/** Lets events on to the screen one at a time, each once the one before has been seen. */
export class Pacer<T extends GameTypes> {
  readonly #ui: Paced<T>;
  readonly #stagehand: Stagehand<T>;
  readonly #ahead: Fold<T>;
  #states: readonly State<T>[];
  #events: readonly T["event"][] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(ui: Paced<T>, setup: Setup<T>, stagehand: Stagehand<T>) {
    this.#ui = ui;
    this.#stagehand = stagehand;
    this.#ahead = new Fold(ui.rules, setup);
    this.#states = [this.#ahead.state];
  }

  get #at(): number {
    return this.#states.length - 1;
  }

  /** Takes the whole list so far. Events that are not `live` happened a while ago. */
  receive(events: readonly T["event"][], live: boolean): void {
    for (const event of events.slice(this.#events.length)) this.#ahead.apply(event);
    this.#events = events;
    if (!live || events.length - this.#at > HOPELESS) this.catchUp();
    else if (this.#timer === undefined) this.#step();
    else this.#show(true);
  }

  catchUp(): void {
    if (this.#at >= this.#events.length) return;
    this.stop();
    this.#advance(this.#events.slice(this.#at));
    this.#show(false);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #step(): void {
    this.#timer = undefined;
    const event = this.#events[this.#at];
    if (!event) return;
    const before = itemAt(this.#states, this.#at);
    const sound = this.#ui.sound(event, before);
    if (sound) this.#stagehand.play(sound);
    if (!this.#stagehand.animates()) {
      this.catchUp();
      return;
    }

    this.#advance([event]);
    this.#show(true);
    const haste = Math.max(1, (this.#events.length - this.#at) / UNHURRIED) ** 2;
    this.#timer = setTimeout(() => this.#step(), this.#ui.duration(event, before) / haste);
  }

  #advance(events: readonly T["event"][]): void {
    this.#states = this.#states.concat(events.map((event) => this.#stagehand.apply(event)));
  }

  #show(animate: boolean): void {
    this.#stagehand.show({
      states: this.#states,
      at: this.#at,
      animate,
      present: this.#ahead.state,
    });
  }
}

import { foldStates } from "./fold";
import type { GameTypes, Rules, Setup, State, Viewer } from "./game";
import { itemAt } from "./lists";
import { redact } from "./views";

/** A seat, `null` for a spectator, or `all` for every secret turned up. */
export type PointOfView = Viewer | "all";

/** A game from one point of view. `states[n]` follows `n` events. */
export interface Course<T extends GameTypes = GameTypes> {
  readonly events: readonly T["event"][];
  readonly states: readonly State<T>[];
}

/** Every moment of a game. A point of view is folded once, when first asked for, and then kept. */
export class Timeline<T extends GameTypes = GameTypes> {
  readonly #rules: Rules<T>;
  readonly #setup: Setup<T>;
  readonly #whole: Course<T>;
  readonly #redacted = new Map<Viewer, Course<T>>();

  constructor(rules: Rules<T>, setup: Setup<T>, wholeEvents: readonly T["event"][]) {
    this.#rules = rules;
    this.#setup = setup;
    this.#whole = this.#course(wholeEvents);
  }

  seenBy(viewer: PointOfView): Course<T> {
    if (viewer === "all") return this.#whole;
    const course = this.#redacted.get(viewer) ?? this.#course(this.#eventsFor(viewer));
    this.#redacted.set(viewer, course);
    return course;
  }

  #eventsFor(viewer: Viewer): T["event"][] {
    const { events, states } = this.#whole;
    return events.map((event, index) => redact(this.#rules, itemAt(states, index), event, viewer));
  }

  #course(events: readonly T["event"][]): Course<T> {
    return { events, states: foldStates(this.#rules, this.#setup, events) };
  }
}

import { Fold, foldStates } from "./fold";
import type { GameTypes, Rules, Setup, State, Viewer } from "./game";
import { itemAt } from "./lists";

/** A game's whole events, as one viewer saw them happen. */
export function redactAll<T extends GameTypes>(
  rules: Rules<T>,
  setup: Setup<T>,
  events: readonly T["event"][],
  viewer: Viewer,
): T["event"][] {
  const fold = new Fold(rules, setup);
  return events.map((event) => {
    const seen = redact(rules, fold.state, event, viewer);
    fold.apply(event);
    return seen;
  });
}

/** The one door that a game event leaves by: the game's redaction, and the stand-in's mark. */
export function redact<T extends GameTypes>(
  rules: Rules<T>,
  before: State<T>,
  event: T["event"],
  viewer: Viewer,
): T["event"] {
  const seen = rules.redact(before, event, viewer);
  return event.standIn ? { ...seen, standIn: true } : seen;
}

/** A seat, `null` for a spectator, or `all` for every secret turned up. */
export type PointOfView = Viewer | "all";

/** A game from one point of view. `states[n]` follows `n` events. */
export interface GameHistory<T extends GameTypes = GameTypes> {
  readonly events: readonly T["event"][];
  readonly states: readonly State<T>[];
}

/** Every moment of a game. A point of view is folded once, when first asked for, and then kept. */
export class Timeline<T extends GameTypes = GameTypes> {
  readonly #rules: Rules<T>;
  readonly #setup: Setup<T>;
  readonly #whole: GameHistory<T>;
  readonly #redacted = new Map<Viewer, GameHistory<T>>();

  constructor(rules: Rules<T>, setup: Setup<T>, wholeEvents: readonly T["event"][]) {
    this.#rules = rules;
    this.#setup = setup;
    this.#whole = this.#fold(wholeEvents);
  }

  seenBy(viewer: PointOfView): GameHistory<T> {
    if (viewer === "all") return this.#whole;
    const history = this.#redacted.get(viewer) ?? this.#fold(this.#eventsFor(viewer));
    this.#redacted.set(viewer, history);
    return history;
  }

  #eventsFor(viewer: Viewer): T["event"][] {
    const { events, states } = this.#whole;
    return events.map((event, index) => redact(this.#rules, itemAt(states, index), event, viewer));
  }

  #fold(events: readonly T["event"][]): GameHistory<T> {
    return { events, states: foldStates(this.#rules, this.#setup, events) };
  }
}

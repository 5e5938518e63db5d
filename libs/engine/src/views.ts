import { Fold, foldStates } from "./fold";
import type { GameEvent, GameTypes, Rules, Setup, State, Viewer } from "./game";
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

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** What one viewer saw, with its blanks filled from what another did. */
function filled(seen: unknown, more: unknown): unknown {
  if (!isObject(seen) || !isObject(more)) return seen === undefined ? more : (seen ?? more ?? null);
  if (Array.isArray(seen)) return seen.map((item, index) => filled(item, more[index]));
  const keys = Object.keys({ ...seen, ...more });
  return Object.fromEntries(keys.map((key) => [key, filled(seen[key], more[key])]));
}

/** One event as several viewers together saw it. It holds nothing that `redact` gave none of them. */
export function seenTogether<Event extends GameEvent>(sights: readonly Event[]): Event {
  return sights.reduce((seen, more) => filled(seen, more) as Event);
}

import { createActor, type AnyActorRef } from "xstate";
import type { GameTypes, Rules, Setup, State } from "./game";

/** A game's chart, running. It applies events without judging them, so saved games always open. */
export class Fold<T extends GameTypes = GameTypes> {
  // One actor for the fold's life: XState's pure `transition` builds a new one on every call.
  readonly #actor: AnyActorRef;
  #failure: unknown;

  constructor(rules: Pick<Rules<T>, "chart">, setup: Setup<T>) {
    this.#actor = createActor(rules.chart, { input: setup });
    this.#actor.subscribe({ error: (error) => (this.#failure = error) });
    this.#actor.start();
  }

  get state(): State<T> {
    return this.#actor.getSnapshot() as State<T>;
  }

  /** Throws if the chart has no use for the event: the stream is then not this game's. */
  apply(event: T["event"]): State<T> {
    const before = this.state;
    if (before.status === "active") this.#actor.send(event);
    const after = this.state;
    if (after === before || after.status === "error") {
      throw new Error(`"${event.type}" cannot be folded in phase "${before.value}"`, {
        cause: this.#failure,
      });
    }
    return after;
  }
}

/** The state before any event, then after each: `states[n]` follows `n` events. */
export function foldStates<T extends GameTypes>(
  rules: Pick<Rules<T>, "chart">,
  setup: Setup<T>,
  events: readonly T["event"][],
): State<T>[] {
  const fold = new Fold(rules, setup);
  return [fold.state, ...events.map((event) => fold.apply(event))];
}

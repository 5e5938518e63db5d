import {
  createEmptyActor,
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventObject,
} from "xstate";
import type { GameTypes, Rules, Setup, State } from "./game";

const nobody = createEmptyActor();
const doNothing = (): void => undefined;

// Our charts have no effects, so one scope serves them all. XState's own `transition` builds a
// whole actor on every call.
const NO_EFFECTS = {
  self: nobody,
  system: nobody.system,
  id: "",
  sessionId: "",
  logger: doNothing,
  defer: doNothing,
  emit: doNothing,
  stopChild: doNothing,
  actionExecutor: doNothing,
} satisfies AnyActorScope as never;

/** A chart before any event. */
export function startChart(chart: AnyStateMachine, input: unknown): AnyMachineSnapshot {
  return chart.getInitialSnapshot(NO_EFFECTS, input) as AnyMachineSnapshot;
}

/** A chart after one more event. It throws if the chart has no use for the event. */
export function stepChart<Snapshot extends { readonly status: string; readonly value: string }>(
  before: Snapshot,
  event: EventObject,
): Snapshot {
  const snapshot = before as unknown as AnyMachineSnapshot;
  let after: unknown = before;
  let cause: unknown;
  try {
    if (before.status === "active")
      after = snapshot.machine.transition(snapshot, event, NO_EFFECTS);
  } catch (error) {
    cause = error;
  }
  if (after !== before) return after as Snapshot;
  throw new Error(`"${event.type}" cannot be folded in phase "${before.value}"`, { cause });
}

/** A game before its first event. */
export function startGame<T extends GameTypes>(
  rules: Pick<Rules<T>, "chart">,
  setup: Setup<T>,
): State<T> {
  return startChart(rules.chart, setup) as State<T>;
}

/** A game that is fed one event after another. It does not judge them, so saved games always open. */
export class Fold<T extends GameTypes = GameTypes> {
  #state: State<T>;

  constructor(rules: Pick<Rules<T>, "chart">, setup: Setup<T>) {
    this.#state = startGame(rules, setup);
  }

  get state(): State<T> {
    return this.#state;
  }

  /** Throws if the chart has no use for the event: the stream is then not this game's. */
  apply(event: T["event"]): State<T> {
    return (this.#state = stepChart(this.#state, event));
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

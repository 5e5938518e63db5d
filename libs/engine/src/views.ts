import { Fold } from "./fold";
import type { GameTypes, Rules, Setup, State, Viewer } from "./game";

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

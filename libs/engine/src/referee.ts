import {
  isViolation,
  type GameTypes,
  type Rules,
  type Seat,
  type State,
  type Violation,
} from "./game";
import type { Random } from "./random";

/** The event that a command makes, or the rule that it breaks. Changes nothing. */
export function judge<T extends GameTypes>(
  rules: Rules<T>,
  state: State<T>,
  seat: Seat,
  command: T["command"],
  random: Random,
): T["event"] | Violation<T["code"] | "out-of-turn"> {
  // First, so that no refusal can tell a bystander anything about another seat's cards.
  if (rules.awaited(state) !== seat) {
    return { code: "out-of-turn", message: "It is not your move." };
  }
  const event = rules.decide(state, seat, command, random);
  return isViolation(event) ? event : (rules.check(state, event) ?? event);
}

/** Hands `apply` each event that follows unasked, until a player is awaited or the game is over. */
export function settle<T extends GameTypes>(
  rules: Rules<T>,
  state: State<T>,
  random: Random,
  apply: (event: T["event"]) => State<T>,
): void {
  let event = rules.follow(state, random);
  while (event) event = rules.follow(apply(event), random);
}

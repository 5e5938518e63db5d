import { Fold } from "./fold";
import { isViolation, type Bot, type GameTypes, type Rules, type Setup, type State } from "./game";
import { itemAt } from "./lists";
import type { Random } from "./random";
import { judge, settle } from "./referee";
import { redact } from "./views";

export interface PlayedGame<T extends GameTypes = GameTypes> {
  readonly events: T["event"][];
  readonly state: State<T>;
}

/** Has one bot a seat play a game to its end. Each sees its own seat's events and no more. */
export function selfPlay<T extends GameTypes>(
  rules: Rules<T>,
  options: T["options"],
  bots: readonly Bot<T>[],
  random: Random,
): PlayedGame<T> {
  const setup: Setup<T> = { options, seats: bots.length };
  const fold = new Fold(rules, setup);
  const events: T["event"][] = [];
  const seen = bots.map((): T["event"][] => []);
  const apply = (event: T["event"]): State<T> => {
    events.push(event);
    seen.forEach((stream, seat) => stream.push(redact(rules, fold.state, event, seat)));
    return fold.apply(event);
  };

  for (;;) {
    settle(rules, fold.state, random, apply);
    const seat = rules.awaited(fold.state);
    if (seat === null) return { events, state: fold.state };
    const legal = rules.legal(fold.state, seat);
    const sight = { seat, options, events: itemAt(seen, seat), legal };
    const event = judge(rules, fold.state, seat, itemAt(bots, seat).choose(sight, random), random);
    if (isViolation(event)) throw new Error(`A bot broke a rule: ${event.message}`);
    apply(event);
  }
}

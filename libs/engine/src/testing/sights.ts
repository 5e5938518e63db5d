import type { Bot, GameTypes, Rules, Seat, Setup, Sight } from "../game";
import { itemAt } from "../lists";
import { pick } from "../random";
import { Timeline } from "../views";

/** Picks a kind of command, then one of that kind. It mostly shuns the `rash` kinds. */
export function randomBot<T extends GameTypes>(rash: readonly string[] = []): Bot<T> {
  return {
    choose({ legal }, random) {
      const kinds = [...new Set(legal.map(({ type }) => type))];
      const kind = pick(
        random(15) === 0 ? kinds : kinds.filter((type) => !rash.includes(type)),
        random,
      );
      return pick(
        legal.filter(({ type }) => type === kind),
        random,
      );
    },
  };
}

/** What a bot in this seat would be handed after these whole events. */
export function sightOf<T extends GameTypes>(
  rules: Rules<T>,
  setup: Setup<T>,
  wholeEvents: readonly T["event"][],
  seat: Seat,
): Sight<T> {
  const { events, states } = new Timeline(rules, setup, wholeEvents).seenBy(seat);
  return {
    seat,
    options: setup.options,
    events,
    legal: rules.legal(itemAt(states, events.length), seat),
  };
}

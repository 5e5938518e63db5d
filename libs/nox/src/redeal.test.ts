import { foldStates, range, redactAll, seededRandom, selfPlay } from "@parlour/engine";
import { expect, it } from "vitest";
import { NUMBERS } from "./cards";
import { nox } from "./game";
import { unseenCards } from "./round";

it("deals each other hand by the odds of the cards that the seat has not seen", () => {
  const setup = { options: nox.defaults, seats: 3 };
  const random = seededRandom(5);
  const game = selfPlay(
    nox,
    nox.defaults,
    range(3).map(() => nox.bots.easy),
    random,
  );
  const events = game.events.slice(0, 25);
  const contextAfter = (list) => foldStates(nox, setup, list).at(-1).context;
  const unseen = unseenCards(contextAfter(redactAll(nox, setup, events, 0)));
  const deals = range(800).map(() => contextAfter(nox.redeal(events, 0, random)).hands);

  for (const seat of [1, 2]) {
    const held = deals.flatMap((hands) => hands[seat]);
    for (const number of NUMBERS) {
      const shareOf = (cards) => cards.filter((card) => card === number).length / cards.length;
      const chance = shareOf(unseen);
      const error = Math.sqrt((chance * (1 - chance)) / held.length);
      expect(Math.abs(shareOf(held) - chance)).toBeLessThanOrEqual(4 * error);
    }
  }
});

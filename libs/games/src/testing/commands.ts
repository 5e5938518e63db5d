import { CARDS, CORRIDOR, ROOMS, SUSPECTS, WEAPONS } from "@parlour/cluedo";
import { range } from "@parlour/engine";
import { NUMBERS } from "@parlour/nox";

const pairs = SUSPECTS.flatMap((suspect) => WEAPONS.map((weapon) => ({ suspect, weapon })));

/** Every well-formed command of each game, with a few that point off the table. */
export const EVERY_COMMAND = {
  cluedo: [
    ...["roll", "takePassage", "endTurn"].map((type) => ({ type })),
    ...["nameCard", "refute"].flatMap((type) => CARDS.map((card) => ({ type, card }))),
    ...[...CORRIDOR, ...ROOMS, [0, 0], [-1, 99]].map((to) => ({ type: "move", to })),
    ...pairs.map((pair) => ({ type: "suggest", ...pair })),
    ...pairs.flatMap((pair) => ROOMS.map((room) => ({ type: "accuse", ...pair, room }))),
  ],
  nox: NUMBERS.flatMap((card) =>
    range(7).flatMap((row) =>
      [null, ...NUMBERS].map((onto) => ({ type: "play", card, row, onto })),
    ),
  ),
};

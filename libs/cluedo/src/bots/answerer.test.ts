import { range, seededRandom } from "@parlour/engine";
import { expect, it } from "vitest";
import { answerer } from "./answerer";

const asks = (seat) => ({ type: "suggested", seat, suspect: "plum", weapon: "rope", room: "hall" });
const shows = (card) => ({ type: "refuted", seat: 0, card });

it.each([
  [
    "that the asker has seen",
    [asks(1), shows("rope"), asks(2), shows("plum"), asks(3), shows("plum")],
    ["rope"],
  ],
  [
    "that everyone saw for a clue",
    [asks(2), shows("plum"), { type: "revealed", card: "hall", holder: 0 }],
    ["hall"],
  ],
  ["that others have seen", [asks(2), shows("plum")], ["plum"]],
  ["at random, if nobody has seen any", [], ["hall", "plum", "rope"]],
])("a person's answer is a card %s", (_, before, cards) => {
  const legal = ["plum", "rope", "hall"].map((card) => ({ type: "refute", card }));
  const sight = { seat: 0, options: {}, events: [...before, asks(1)], legal };
  const random = seededRandom(1);
  const shown = range(30).map(() => answerer.choose(sight, random).card);
  expect([...new Set(shown)].sort()).toEqual(cards);
});

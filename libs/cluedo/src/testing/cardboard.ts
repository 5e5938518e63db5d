import { tripleOf } from "../cards";
import type { CardboardGame, Entry } from "../cardboard/game";
import type { CluedoEvent } from "../types";

/** What a player would write down at a cardboard table, of a game as their seat saw it. */
export function writtenDown(events: readonly CluedoEvent[], you: number): CardboardGame {
  const [deal] = events;
  if (deal.type !== "dealt") throw new Error("A game begins with its deal.");
  const entries = events.flatMap((event, index): Entry[] => {
    if (event.type === "revealed")
      return [{ type: "clue", card: event.card, holder: event.holder }];
    if (event.type === "accused" && !event.correct)
      return [{ type: "accusation", seat: event.seat, ...tripleOf(event) }];
    if (event.type !== "suggested") return [];
    const answer = events.slice(index + 1).find(({ type }) => type !== "passed");
    const { seat: answerer = null, card = null } = answer?.type === "refuted" ? answer : {};
    return [{ type: "suggestion", seat: event.seat, ...tripleOf(event), answerer, card }];
  });
  const players = deal.pawns.map((suspect, seat) => ({
    name: ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"][seat],
    suspect,
    handSize: deal.hands[seat].length,
  }));
  return { players, you, hand: deal.hands[you], faceUp: [], entries, marks: {} };
}

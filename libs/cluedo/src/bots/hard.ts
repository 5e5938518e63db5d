import { itemAt, pickBest, range, sum } from "@parlour/engine";
import type { Bot, Random, Seat, Sight } from "@parlour/engine";
import { isRoom, passageFrom, roomBehind, type Place } from "../board";
import { cardsOf, kindOf, type Card } from "../cards";
import { setOf, sizeOf, type CardSet } from "../deduction/card-sets";
import { soleSolution } from "../deduction/count";
import { factsFrom, shownTo } from "../deduction/facts";
import { envelopeOf, holdingsOf } from "../deduction/holdings";
import type { Cluedo, CluedoCommand, CluedoContext } from "../types";
import { imagineWorlds, type World } from "./beliefs";
import { medium } from "./medium";
import { weighQuestions } from "./questions";
import { planRoutes } from "./routes";
import { askerHasSeen, offered, recall, turnsEnded, type CommandOf } from "./sight";

/** Several times as many turns as a seat takes in a game. Past them it guesses, so that every game ends. */
const MOST_TURNS = 100;

/** Reads the others' suggestions, asks what tells most, and gambles when a rival is close. */
export const hard: Bot<Cluedo> = {
  choose(sight, random) {
    const { seat, events } = sight;
    const refutations = offered(sight, "refute");
    if (refutations.length > 0) return leastTelling(sight, refutations, random);

    const mayAccuse = offered(sight, "accuse").length > 0;
    const solution = mayAccuse ? soleSolution(holdingsOf(factsFrom(events, seat))) : null;
    if (solution !== null) return accusing(sight, solution);

    const { context, value: phase } = recall(sight);
    const place = context.pawns[itemAt(context.suspects, seat)];
    if (phase === "roll" && !isRoom(place)) return { type: "roll" };
    const worlds = imagineWorlds(events, seat, random);
    if (!worlds) return medium.choose(sight, random);

    if (phase === "name") return nameClue(sight, worlds, random);
    if (phase === "accuse") return gambleOrWait(sight, context, place, worlds);
    if (phase === "suggest") return ask(sight, place, worlds, random);

    const routes = planRoutes(worlds, seat, sight.options.stayToSuggest);
    if (phase === "move") {
      return pickBest(offered(sight, "move"), ({ to }) => routes.endingAt(to), random);
    }
    const passage = passageFrom(place);
    const byPassage = passage ? routes.endingAt(passage) : 0;
    const byStaying = offered(sight, "suggest").length > 0 ? routes.endingAt(place) : 0;
    const byRolling = routes.rollingFrom(place);
    if (byStaying >= Math.max(byPassage, byRolling)) return ask(sight, place, worlds, random);
    return { type: byPassage > byRolling ? "takePassage" : "roll" };
  },
};

function isRevealed({ events }: Sight<Cluedo>, card: Card): boolean {
  return events.some((event) => event.type === "revealed" && event.card === card);
}

/** No search here: a longer pause would tell the table that there was a choice. */
function leastTelling(
  sight: Sight<Cluedo>,
  choices: CommandOf<"refute">[],
  random: Random,
): CluedoCommand {
  const { seat, events } = sight;
  const staleness = ({ card }: CommandOf<"refute">): number => {
    if (isRevealed(sight, card) || askerHasSeen(sight, card)) return Infinity;
    // Rooms are the slowest to cross off, so they are the last to be given away.
    return shownTo(events, seat, card).length - (kindOf(card) === "room" ? 10 : 0);
  };
  return pickBest(choices, staleness, random);
}

function accusing(sight: Sight<Cluedo>, envelope: CardSet): CluedoCommand {
  const naming = offered(sight, "accuse").filter((triple) => setOf(cardsOf(triple)) === envelope);
  return itemAt(naming, 0);
}

function ask(
  { seat }: Sight<Cluedo>,
  place: Place,
  worlds: readonly World[],
  random: Random,
): CluedoCommand {
  if (!isRoom(place)) return { type: "endTurn" };
  const questions = weighQuestions(worlds, seat, place);
  const { suspect, weapon } = pickBest(questions, ({ bits }) => bits, random);
  return { type: "suggest", suspect, weapon };
}

/** Everyone sees the answer, so it tests its second guess and keeps its first to itself. */
function nameClue(sight: Sight<Cluedo>, worlds: readonly World[], random: Random): CluedoCommand {
  const choices = offered(sight, "nameCard").map((command) => {
    const card = setOf([command.card]);
    const inEnvelope = worlds.filter(({ deal }) => envelopeOf(deal) & card);
    return { command, chance: sum(inEnvelope.map(({ chance }) => chance)) };
  });
  const first = pickBest(choices, ({ chance }) => chance, random);
  const worth = ({ command, chance }: typeof first): number =>
    isRevealed(sight, command.card) ? 0.05 : chance;
  const others = choices.filter((choice) => choice !== first);
  return pickBest(others, worth, random).command;
}

function gambleOrWait(
  sight: Sight<Cluedo>,
  { seats, out }: CluedoContext,
  place: Place,
  worlds: readonly World[],
): CluedoCommand {
  const { seat, events } = sight;
  const { envelope, chance } = bestGuess(worlds);
  const rivals = range(seats).filter((other) => other !== seat && !out.includes(other));
  const another = chanceOfAnotherTurn(worlds, rivals);
  // A wrong accuser's pawn stays in the corridor, where it could shut somebody in for good.
  const isOutOfTheWay = isRoom(place) || roomBehind(place) !== undefined;
  const gambles =
    (isOutOfTheWay && rivals.length > 0 && chance > 0.85 * another ** 1.5) ||
    turnsEnded(events, seat) >= MOST_TURNS;
  return gambles ? accusing(sight, envelope) : { type: "endTurn" };
}

/** The likeliest envelope, and its chance. */
function bestGuess(worlds: readonly World[]): { envelope: CardSet; chance: number } {
  const chances = new Map<CardSet, number>();
  let best = { envelope: 0, chance: -1 };
  for (const world of worlds) {
    const envelope = envelopeOf(world.deal);
    const chance = (chances.get(envelope) ?? 0) + world.chance;
    chances.set(envelope, chance);
    if (chance > best.chance) best = { envelope, chance };
  }
  return best;
}

/** A rival's chance of winning on its next turn, by how many cards it has yet to cross off. */
const THREAT = [0.9, 0.45, 0.25, 0.15, 0.09, 0.05, 0.03, 0.02, 0.01];

/** The chance that none of these rivals wins in the coming round. */
function chanceOfAnotherTurn(worlds: readonly World[], rivals: readonly Seat[]): number {
  return sum(
    worlds.map(({ open, chance }) =>
      rivals.reduce(
        (left, seat) => left * (1 - (THREAT[sizeOf(open[seat] ?? 0) - 3] ?? 0)),
        chance,
      ),
    ),
  );
}

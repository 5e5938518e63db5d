import { range, type Seat } from "@parlour/engine";
import { CARDS, cardsOf, type Card } from "../cards";
import type { Evidence } from "../deduction/evidence";
import type { Fact, Finding, Source } from "../deduction/facts";
import { handSizesIn, passersOf, sparesIn } from "./game";
import type { CardboardGame, Entry, Seating } from "./game";

type Told = Omit<Finding, "event">;

function oneEach(source: Source, seat: Seat, cards: readonly Card[]): Told[] {
  return cards.map((card) => ({ source, seat, cards: [card] }));
}

function toldBySeating(seating: Seating): Told[] {
  const { you, hand, faceUp } = seating;
  const others = CARDS.filter((card) => !hand.includes(card));
  const table = handSizesIn(seating).length - 1;
  const hidden = CARDS.filter((card) => !faceUp.includes(card));
  return [
    ...(you === null ? [] : [oneEach("inHand", you, hand), oneEach("notInHand", you, others)]),
    ...(faceUp.length === 0
      ? []
      : [oneEach("noted", table, faceUp), oneEach("notInHand", table, hidden)]),
  ].flat();
}

function toldByFact(fact: Fact): Told[] {
  if ("notSolution" in fact) {
    return [{ source: "wrongAccusation", seat: null, cards: fact.notSolution }];
  }
  const { seat } = fact;
  if ("has" in fact) return oneEach("noted", seat, fact.has);
  if ("lacks" in fact) return [{ source: "passed", seat, cards: fact.lacks }];
  return [{ source: "showedOne", seat, cards: fact.hasOneOf }];
}

/** All that an entry says, even of your own hand, which it may contradict. */
export function toldBy(seating: Seating, entry: Entry): Told[] {
  const players = seating.players.length;
  switch (entry.type) {
    case "suggestion": {
      const { seat: asker, answerer, card } = entry;
      const cards = cardsOf(entry);
      const told = passersOf(seating, entry).map((seat): Told => ({
        source: "passed",
        seat,
        asker,
        cards,
      }));
      if (answerer === null) return told;
      const answer: Told = { source: "showedOne", seat: answerer, asker, cards };
      return [...told, card ? { ...answer, source: "shown", cards: [card] } : answer];
    }
    case "clue": {
      const { card, holder } = entry;
      if (holder !== null) return oneEach("revealed", holder, [card]);
      // A card that no player holds is in the envelope, unless it may lie on the table.
      return sparesIn(seating) > 0 || seating.faceUp.includes(card)
        ? range(players).flatMap((seat) => oneEach("notInHand", seat, [card]))
        : [{ source: "unheld", seat: null, cards: [card] }];
    }
    case "accusation":
      return [{ source: "wrongAccusation", seat: entry.seat, cards: cardsOf(entry) }];
    case "spare":
      return oneEach("noted", players, [entry.card]);
    case "fact":
      return toldByFact(entry.fact);
  }
}

/** What each entry says, by its number. Entries count from 1, and the seating is number 0. */
export function findingsByEntry(game: CardboardGame): Finding[][] {
  return [toldBySeating(game), ...game.entries.map((entry) => toldBy(game, entry))].map(
    (told, event) => told.map((finding) => ({ ...finding, event })),
  );
}

const ANSWERS: readonly Source[] = ["passed", "shown", "showedOne"];

/** What the notebook is drawn from, without the entries of these numbers. */
export function cardboardEvidence(game: CardboardGame, leftOut: readonly number[]): Evidence {
  const all = findingsByEntry(game)
    .flat()
    .filter(({ event }) => !leftOut.includes(event));
  const isYourAnswer = ({ source, seat }: Finding): boolean =>
    seat === game.you && ANSWERS.includes(source);
  return {
    handSizes: handSizesIn(game),
    viewer: game.you,
    // Your own answers tell you nothing.
    findings: all.filter((finding) => !isYourAnswer(finding)),
    shown: all
      .filter(isYourAnswer)
      .flatMap(({ source, cards: [card], asker: to }) =>
        source === "shown" && card && to !== undefined ? { card, to } : [],
      ),
  };
}

import { cardsOf, passersOf, pilesIn } from "@parlour/cluedo";
import type { Card, CardboardGame, Clash, Entry, Fact, Seating } from "@parlour/cluedo";
import { distinctName, type Seat } from "@parlour/engine";
import { listOf, useLocale, type Locale } from "@parlour/ui";
import { useMemo } from "react";
import { ownerName } from "../notebook/Row";
import { capitalised, wordingFor, type Form, type Wording } from "../words/wording";
import { useText as texts, type Text } from "./messages";
import { useAmericanNames } from "./options";

/** The notebook's words, and this page's own. */
export interface Words extends Wording {
  readonly own: Text;
  readonly locale: Locale;
  /** A player on a button or at the head of a line: their name, or "You". */
  readonly label: (seat: Seat) => string;
  /** What one of this page's messages needs to speak of a player. */
  readonly actor: (seat: Seat) => Readonly<Record<"name" | "g", string>>;
  readonly shortList: (cards: readonly Card[]) => string;
}

export function wordsFor(locale: Locale, seating: Seating, isAmerican: boolean): Words {
  const { players, you } = seating;
  const own = texts.in(locale);
  const card = (id: Card, form: Form): string | undefined =>
    isAmerican && (id === "scarlett" || id === "green" || id === "dagger")
      ? own(`american.${id}`, { form })
      : undefined;
  const bare = wordingFor(locale, { suspects: [], names: [], you }, { card });
  const names: string[] = [];
  for (const { name, suspect } of players) {
    names.push(distinctName(name || bare.card(suspect, "short"), names));
  }
  // Russian needs the pawn beside a name, to carry its case and gender.
  const player = (seat: Seat, suspect: string): string | undefined => {
    if (!players[seat]?.name) return suspect;
    return locale === "en" ? names[seat] : undefined;
  };
  const suspects = players.map(({ suspect }) => suspect);
  const cast = { suspects, names, you, piles: pilesIn(seating) };
  const words = wordingFor(locale, cast, { card, player });
  const label = (seat: Seat): string => (seat === you ? own("you") : ownerName(words, seat));
  return {
    ...words,
    own,
    locale,
    label,
    actor: (seat) => ({ name: label(seat), g: seat === you ? "you" : "other" }),
    shortList: (cards) => cards.map((id) => words.card(id, "short")).join(", ") || "—",
  };
}

/** The same object for as long as the language and the seating stay the same. */
export function useWords({ players, you, hand, faceUp }: Seating): Words {
  const locale = useLocale();
  const [isAmerican] = useAmericanNames();
  const seating = JSON.stringify({ players, you, hand, faceUp });
  return useMemo(
    () => wordsFor(locale, JSON.parse(seating) as Seating, isAmerican),
    [locale, seating, isAmerican],
  );
}

/** What was said, what came of it, and who passed. */
export interface EntryText {
  readonly said: string;
  readonly outcome?: string;
  readonly passes?: string;
}

function factText({ own, label, shortList }: Words, fact: Fact): EntryText {
  if ("notSolution" in fact) {
    return { said: own("log.notSolution", { cards: shortList(fact.notSolution) }) };
  }
  const text = (claim: "has" | "lacks" | "hasOneOf", cards: readonly Card[]): EntryText => ({
    said: own("log.asked", { name: label(fact.seat), cards: shortList(cards) }),
    outcome: own(`log.${claim}`),
  });
  if ("has" in fact) return text("has", fact.has);
  return "lacks" in fact ? text("lacks", fact.lacks) : text("hasOneOf", fact.hasOneOf);
}

export function entryText(words: Words, seating: Seating, entry: Entry): EntryText {
  const { own, label, actor, shortList, card } = words;
  switch (entry.type) {
    case "suggestion": {
      const { seat, answerer, card: shown } = entry;
      const said = own("log.asked", { name: label(seat), cards: shortList(cardsOf(entry)) });
      if (answerer === null) return { said, outcome: own("log.unanswered") };
      const names = passersOf(seating, entry).map(label).join(", ");
      return {
        said,
        outcome: shown
          ? own("log.shown", { ...actor(answerer), card: card(shown, "named") })
          : own("log.answered", actor(answerer)),
        passes: names && own("log.passed", { names }),
      };
    }
    case "clue":
      return {
        said: own("log.clue", { card: card(entry.card, "title") }),
        outcome: entry.holder === null ? own("log.unheld") : own("log.holds", actor(entry.holder)),
      };
    case "accusation":
      return {
        said: own("log.asked", { name: label(entry.seat), cards: shortList(cardsOf(entry)) }),
        outcome: own("log.wrong"),
      };
    case "spare":
      return { said: own("log.spare", { card: card(entry.card, "title") }) };
    case "fact":
      return factText(words, entry.fact);
  }
}

/** The entry of this number. Number 0 is the deal. */
export function numberedText(
  words: Words,
  game: CardboardGame,
  number: number,
): EntryText | undefined {
  const { own, shortList } = words;
  const { players, hand, faceUp, entries } = game;
  if (number > 0) {
    const entry = entries[number - 1];
    return entry && entryText(words, game, entry);
  }
  const parts = [
    hand.length > 0 && own("log.hand", { cards: shortList(hand) }),
    faceUp.length > 0 && own("log.faceUp", { cards: shortList(faceUp) }),
    own("log.sizes", { sizes: players.map(({ handSize }) => handSize).join(", ") }),
  ];
  return { said: own("log.seating"), outcome: parts.filter(Boolean).join(" ") };
}

export function clashText({ own, locale }: Words, { entry: number, against }: Clash): string {
  const entry = number === 0 ? own("log.seating") : own("clash.entry", { number });
  if (against.length === 0) return own("clash.rules", { entry });
  const numbers = against.filter((other) => other > 0).map(String);
  const others = [
    ...(against.includes(0) ? [own("clash.deal")] : []),
    ...(numbers.length > 0
      ? [own("clash.numbers", { count: numbers.length, list: listOf(locale, numbers) })]
      : []),
  ];
  return capitalised(own("clash.against", { entry, others: listOf(locale, others) }));
}

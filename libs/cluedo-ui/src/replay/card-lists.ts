import type { Card } from "@parlour/cluedo";
import type { Locale } from "@parlour/ui";
import type { Wording } from "../words/wording";

/** "Professor Plum, Rope, Hall": as the cards are printed, outside any sentence. */
export function titlesOf(words: Wording, cards: readonly Card[]): string {
  return cards.map((card) => words.card(card, "title")).join(", ");
}

/** "Rope, Dagger or Wrench". */
export function eitherOf(words: Wording, locale: Locale, cards: readonly Card[]): string {
  const choice = new Intl.ListFormat(locale === "en" ? "en-GB" : locale, { type: "disjunction" });
  return choice.format(cards.map((card) => words.card(card, "title")));
}

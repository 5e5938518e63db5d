import type { Card, Finding, SeatReview } from "@parlour/cluedo";
import type { Locale, Translator } from "@parlour/ui";
import type { Wording } from "../words/wording";
import type { en } from "./messages";

/** "Professor Plum, Rope, Hall": as the cards are printed, outside any sentence. */
export function titlesOf(words: Wording, cards: readonly Card[]): string {
  return cards.map((card) => words.card(card, "title")).join(", ");
}

/** "Rope, Dagger or Wrench". */
export function eitherOf(words: Wording, locale: Locale, cards: readonly Card[]): string {
  const choice = new Intl.ListFormat(locale === "en" ? "en-GB" : locale, { type: "disjunction" });
  return choice.format(cards.map((card) => words.card(card, "title")));
}

/** In the order in which they were learnt, with the cards of one hand or one envelope in one reason. */
export function groupedFindings(findings: readonly Finding[]): Finding[] {
  const reasons = new Map<string, Finding>();
  for (const finding of findings.toSorted((left, right) => left.event - right.event)) {
    const key = `${finding.event} ${finding.source}`;
    reasons.set(key, { ...finding, cards: [...(reasons.get(key)?.cards ?? []), ...finding.cards] });
  }
  return [...reasons.values()];
}

/** When a seat could have known, and what it did about it, in two short sentences. */
export function verdictOn(
  { certain, accused }: SeatReview,
  solutionsLeft: number,
  t: Translator<typeof en>,
): { readonly known: string; readonly done: string } {
  const known = certain
    ? t(certain.standIn ? "verdict.standIn.certain" : "verdict.certain", { turn: certain.turn })
    : t("verdict.never", { solutions: solutionsLeft });
  return { known, done: deedOf({ certain, accused }, t) };
}

function deedOf({ certain, accused }: SeatReview, t: Translator<typeof en>): string {
  const missed = certain?.turnsMissed ?? 0;
  const silent = missed > 0 ? t("verdict.silent", { missed }) : "";
  if (!accused) {
    if (!certain || silent) return silent;
    return t(certain.standInMissed > 0 ? "verdict.standIn.silent" : "verdict.beaten");
  }
  const { turn, correct, standIn } = accused;
  if (standIn)
    return `${silent} ${t(`verdict.standIn.${correct ? "won" : "wrong"}`, { turn })}`.trim();
  if (!certain) return t(`verdict.${correct ? "lucky" : "unlucky"}`, { turn });
  if (!correct) return t("verdict.blunder", { turn });
  return missed > 0 ? t("verdict.late", { turn, missed }) : t("verdict.prompt", { turn });
}

import type { Card, Finding, Owner } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { capitalised, type Wording } from "./wording";

/** One thing that was learnt, as a sentence. */
export function reasonText(words: Wording, finding: Finding): string {
  const { source, seat, cards } = finding;
  const card = words.card(itemAt(cards, 0), "named");
  if (seat === null) return words.t("reason.unheld", { card });
  const asker = words.who(finding.asker ?? seat, "to");
  const values = { ...words.person(seat), asker, card, cards: words.cards(cards) };
  return capitalised(words.t(`reason.${source}`, values));
}

export function conclusionText(words: Wording, card: Card, owner: Owner, has: boolean): string {
  const { t, suspects, person } = words;
  const about = { card: words.card(card, "named") };
  return owner === suspects.length
    ? t(has ? "reason.inEnvelope" : "reason.notInEnvelope", about)
    : t(has ? "reason.has" : "reason.lacks", { ...person(owner), ...about });
}

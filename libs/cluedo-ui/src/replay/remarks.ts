import type { CluedoReview, Cost, Luck, Merit } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import { listOf, type Locale } from "@parlour/ui";
import { actorName, asideOn, type Remarks } from "@parlour/ui/plot";
import type { Wording } from "../words/wording";
import { useText as texts } from "./messages";

/** What went well for a seat's player, what cost most, and how much was luck. */
export function remarksOn(
  review: CluedoReview,
  seat: Seat,
  words: Wording,
  locale: Locale,
): Remarks {
  const t = texts.in(locale);
  const own = itemAt(review.own, seat);
  const { merit, cost, luck, hasPlayed } = own;
  const { accused } = itemAt(review.seats, seat);
  const asides = [
    ...asideOn(own, review.isBranch, locale),
    ...(accused?.standIn ? [t(accused.correct ? "own.standInWon" : "own.standInWrong")] : []),
  ];

  const meritText = (found: Merit): string => {
    switch (found.kind) {
      case "prompt":
      case "solved":
        return t(`own.merit.${found.kind}`, found);
      case "judged":
        return t("own.merit.judged", found);
      case "questions":
        return t(found.good === found.count ? "own.merit.all" : "own.merit.questions", found);
      case "question":
        return t("own.merit.question", found);
    }
  };
  const costText = (found: Cost): string => {
    if (found.kind === "wrong") return t("own.cost.wrong", found);
    if (found.kind !== "question") return t(`own.cost.${found.kind}`, found);
    const cards = [found.better.suspect, found.better.weapon].map((card) =>
      words.card(card, "named"),
    );
    return t("own.cost.question", { turn: found.turn, cards: listOf(locale, cards) });
  };
  const luckText = (found: Luck): string => {
    const { kind, by, ...figures } = { by: undefined, ...found };
    const name = by ? actorName(itemAt(words.names, by.seat), by.standIn, locale) : "";
    return t(`own.luck.${kind}`, { turn: 0, before: 0, after: 0, solutions: 0, ...figures, name });
  };

  const faultless = hasPlayed ? t("own.cost.none") : undefined;
  return {
    merit: merit ? meritText(merit) : undefined,
    cost: cost ? costText(cost) : faultless,
    costAt: cost?.event,
    luck: luck ? luckText(luck) : undefined,
    aside: asides.join(" "),
  };
}

import { itemAt, type Seat } from "@parlour/engine";
import type { NoxReview, Play, ReviewedPlay } from "@parlour/nox";
import type { Locale } from "@parlour/ui";
import { asideOn, type Remarks } from "@parlour/ui/plot";
import { useText as texts } from "./messages";

/** "7 on top of 12, in Bob’s row". `ownRow` is what the player's own is called. */
export function describePlay(
  { card, row, onto }: Play,
  seat: Seat,
  names: readonly string[],
  ownRow: "ownRow" | "yourRow",
  locale: Locale,
): string {
  const t = texts.in(locale);
  return t(onto === null ? "plays.beside" : "plays.onto", {
    card,
    onto: onto ?? 0,
    row: row === seat ? t(`plays.${ownRow}`) : t("plays.rowOf", { name: itemAt(names, row) }),
  });
}

/** What went well for a seat's player, what cost most, and how much was luck. */
export function remarksOn(
  review: Pick<NoxReview, "own" | "isBranch">,
  seat: Seat,
  names: readonly string[],
  locale: Locale,
): Remarks {
  const t = texts.in(locale);
  const own = itemAt(review.own, seat);
  const { turns, standInTurns, best, worst, luck, chooser } = own;
  const aside = asideOn(own, review.isBranch, locale).join(" ");
  if (turns === standInTurns) return { aside };

  const describe = (play: Play): string => describePlay(play, seat, names, "yourRow", locale);
  const merit = ({ round, play, before, after }: ReviewedPlay): string =>
    t("own.best", {
      round: round + 1,
      play: describe(play),
      before: itemAt(before, seat),
      after: itemAt(after, seat),
    });
  const cost = ({ round, after, hard }: ReviewedPlay): string =>
    t("own.worst", {
      round: round + 1,
      play: describe(hard.play),
      after: itemAt(after, seat),
      chance: itemAt(hard.after, seat),
    });
  return {
    merit: best ? merit(best) : undefined,
    cost: worst ? cost(worst) : t("own.faultless"),
    costAt: worst?.event,
    luck: t(`own.luck.${luck}`, { chooser }),
    aside,
  };
}

import type { Finding } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import type { ReviewProps } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { reasonText } from "../words/sentences";
import type { Wording } from "../words/wording";
import type { DetailedReview } from "./detailed-review";
import { useText } from "./messages";
import { groupedFindings, titlesOf } from "./sentences";
import { turnAt } from "./solutions";

interface ReasonsProps extends Pick<ReviewProps, "onShow"> {
  readonly review: DetailedReview;
  readonly words: Wording;
  /** Whose reasons they are. */
  readonly seat: Seat;
  readonly findings: readonly Finding[];
}

/** What a seat had seen that forces the envelope. Each line goes to the moment when it was seen. */
export function Reasons({ review, words, seat, findings, onShow }: ReasonsProps): ReactNode {
  const t = useText();

  const reasons = groupedFindings(findings);
  const sentenceFor = (reason: Finding): string =>
    reason.source === "inHand" || reason.source === "notInHand"
      ? t(`reasons.${reason.source}`, { cards: titlesOf(words, reason.cards) })
      : reasonText(words, reason);
  return (
    <>
      <p className="mb-1 text-muted">{t("reasons.opening")}</p>
      <ol className="-mx-1.5">
        {reasons.map((reason, index) => (
          <li key={index}>
            <button
              type="button"
              onClick={() => onShow(reason.event + 1, seat)}
              className="flex w-full items-baseline gap-2 rounded-md px-1.5 py-1 text-left hover:bg-raised phone:min-h-touch"
            >
              <span className="w-15 shrink-0 text-xs text-accent tabular-nums">
                {t("turn", { turn: turnAt(review, reason.event + 1) })}
              </span>{" "}
              <span
                className={clsx(
                  "min-w-0 wrap-anywhere",
                  reason.event === reasons.at(-1)?.event && "font-semibold",
                )}
              >
                {sentenceFor(reason)}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <p className="mt-1 text-muted">{t("reasons.closing")}</p>
    </>
  );
}

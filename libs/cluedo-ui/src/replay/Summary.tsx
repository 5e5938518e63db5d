import { cardsOf, type Triple } from "@parlour/cluedo";
import { useLocale } from "@parlour/ui";
import { memo, type ReactNode } from "react";
import { CardPicture } from "../art/CardPicture";
import type { Wording } from "../words/wording";
import type { DetailedReview } from "./detailed-review";
import { headlineOf } from "./headline";
import { useText } from "./messages";

interface SummaryProps {
  readonly review: DetailedReview;
  readonly words: Wording;
  readonly envelope: Triple;
}

/** The whole review at a glance: the answer, who could have had it first, and who gave it. */
export const Summary = memo(function Summary(props: SummaryProps): ReactNode {
  const { review, words, envelope } = props;
  const t = useText();
  const locale = useLocale();
  return (
    <div className="paper flex shrink-0 items-center justify-center gap-3 px-3 py-3 text-sm leading-snug wide:px-4">
      <span
        role="img"
        aria-label={t("summary.envelope", { theory: words.theory(envelope) })}
        className="flex shrink-0 items-center"
      >
        {cardsOf(envelope).map((card) => (
          <span
            key={card}
            title={words.card(card, "title")}
            className="size-11 overflow-hidden rounded-md border-2 border-ivory shadow-piece not-first:-ml-2 first:-rotate-6 last:rotate-6"
          >
            <CardPicture card={card} className="size-full" />
          </span>
        ))}
      </span>
      <p className="min-w-0 wrap-anywhere">{headlineOf(review, words.names, locale)}</p>
    </div>
  );
});

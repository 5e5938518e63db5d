import { cardsOf, type Triple } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import { memo, type ReactNode } from "react";
import { CardPicture } from "../art/CardPicture";
import type { Wording } from "../words/wording";
import type { DetailedReview } from "./detailed-review";
import { useText } from "./messages";

interface SummaryProps {
  readonly review: DetailedReview;
  readonly words: Wording;
  readonly envelope: Triple;
  /** The seat that could have known first, if any could. */
  readonly soonest: Seat;
}

/** The whole review at a glance: the answer, who could have had it first, and who gave it. */
export const Summary = memo(function Summary(props: SummaryProps): ReactNode {
  const { review, words, envelope, soonest } = props;
  const t = useText();
  const { certain } = itemAt(review.seats, soonest);
  const winner = review.seats.findIndex(({ accused }) => accused?.correct);
  const won = review.seats[winner]?.accused;
  const about = (seat: Seat, turn: number) => ({
    name: itemAt(words.names, seat),
    turn,
    b: (name: ReactNode) => <b className="font-semibold">{name}</b>,
  });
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
      <p className="min-w-0 wrap-anywhere">
        {won && winner === soonest && won.turn === certain?.turn ? (
          t.rich("summary.atOnce", about(winner, won.turn))
        ) : (
          <>
            {certain ? t.rich("summary.first", about(soonest, certain.turn)) : t("summary.nobody")}{" "}
            {won ? t.rich("summary.won", about(winner, won.turn)) : t("summary.unsolved")}
          </>
        )}
      </p>
    </div>
  );
});

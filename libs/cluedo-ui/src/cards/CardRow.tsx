import type { Card } from "@parlour/cluedo";
import clsx from "clsx";
import { memo } from "react";
import type { Wording } from "../words/wording";
import { Illustration } from "./Illustration";

interface CardRowProps {
  readonly words: Wording;
  readonly label: string;
  readonly cards: readonly (Card | null)[];
  /** Each picture's size. */
  readonly className: string;
}

/** A hand that has been turned up, as small pictures. */
export const CardRow = memo(function CardRow({ words, label, cards, className }: CardRowProps) {
  return (
    <span role="list" aria-label={label} className="flex shrink-0 gap-0.5">
      {cards.map(
        (card) =>
          card && (
            <span
              key={card}
              role="listitem"
              aria-label={words.card(card, "title")}
              title={words.card(card, "title")}
            >
              <Illustration
                of={card}
                className={clsx("rounded-sm border border-ivory", className)}
              />
            </span>
          ),
      )}
    </span>
  );
});

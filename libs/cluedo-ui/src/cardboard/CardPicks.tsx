import { CARDS_OF, KINDS, type Card } from "@parlour/cluedo";
import { Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { Illustration } from "../cards/Illustration";
import type { Words } from "./words";

interface CardPicksProps {
  readonly words: Words;
  readonly title: string;
  readonly count?: string;
  readonly picked: readonly Card[];
  /** Cards that cannot be picked just now. */
  readonly isBarred?: (card: Card) => boolean;
  readonly onToggle: (card: Card) => void;
}

/** Any number of the 21 cards. */
export function CardPicks(props: CardPicksProps): ReactNode {
  const { words, title, count, picked, isBarred, onToggle } = props;
  const tile = (card: Card): ReactNode => (
    <label
      key={card}
      className="paper @container relative rounded-md p-0.5 shadow-piece has-checked:brass has-disabled:opacity-45"
    >
      <input
        type="checkbox"
        aria-label={words.card(card, "title")}
        checked={picked.includes(card)}
        disabled={!picked.includes(card) && isBarred?.(card)}
        onChange={() => onToggle(card)}
        className="absolute inset-0 size-full appearance-none rounded-md outline-offset-4 outline-ivory! checked:ring-3 checked:ring-brass checked:ring-offset-1 checked:ring-offset-house-950 enabled:cursor-pointer"
      />
      <span aria-hidden className="flex min-h-10 items-center gap-1 wide:flex-col wide:gap-0.5">
        <Illustration
          of={card}
          className="aspect-square w-[clamp(0.75rem,100cqw-4.7rem,2.5rem)] shrink-0 rounded-sm wide:w-full"
        />
        <span className="text-[0.6875rem] leading-tight font-semibold tracking-tighter wide:pb-0.5 wide:text-xs">
          {words.card(card, "short")}
        </span>
      </span>
      {picked.includes(card) && (
        <Icon
          name="check"
          className="brass pointer-events-none absolute -top-1 -right-1 size-5 animate-pop rounded-full p-0.5 shadow-piece *:stroke-3"
        />
      )}
    </label>
  );
  return (
    <section aria-label={title}>
      <h2 className="eyebrow mb-2 flex justify-between">
        {title}
        <span>{count}</span>
      </h2>
      <div className="space-y-3">
        {KINDS.map((kind) => (
          <div
            key={kind}
            role="group"
            aria-label={words.t(`kind.${kind}`)}
            className="grid grid-cols-3 gap-1.5 wide:grid-cols-6 wide:gap-2"
          >
            {CARDS_OF[kind].map(tile)}
          </div>
        ))}
      </div>
    </section>
  );
}

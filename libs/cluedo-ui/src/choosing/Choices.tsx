import { CARDS_OF, type Card, type Kind } from "@parlour/cluedo";
import { Icon } from "@parlour/ui";
import clsx from "clsx";
import { useDeferredValue, useId, type ReactNode } from "react";
import { CardFace } from "../cards/CardFace";
import type { Wording } from "../words/wording";
import type { Tag } from "./knowledge";

const TONES = {
  cleared: "bg-house-950/90 text-ivory",
  likely: "brass",
  plain: "bg-ivory text-ink",
} as const;

interface TileProps {
  readonly card: Card;
  readonly tag: Tag | undefined;
  readonly tagId: string;
}

function Tile({ card, tag, tagId }: TileProps): ReactNode {
  // A picker answers the touch that opens it at once, and paints its pictures a frame later.
  const blank = useDeferredValue(false, true);
  return (
    <span aria-hidden className="pointer-events-none relative block">
      <CardFace
        card={card}
        squat
        blank={blank}
        className={clsx(tag?.tone === "cleared" && "**:data-illustration:opacity-60")}
      />
      {tag && (
        <>
          <bdi
            className={clsx(
              "absolute -top-1 left-1/2 max-w-full -translate-x-1/2 truncate rounded-sm px-1 text-[0.625rem] leading-snug font-semibold ring-1 ring-brass-dark wide:text-xs",
              TONES[tag.tone],
            )}
          >
            {tag.text}
          </bdi>
          <span id={tagId} hidden>
            {tag.spoken ?? tag.text}
          </span>
        </>
      )}
    </span>
  );
}

const GRID = "flex flex-wrap justify-center gap-x-1 gap-y-2 pt-1 wide:gap-x-2";
const SIXTH = "min-w-touch w-[calc((100%-1.25rem)/6)] wide:w-[calc((100%-2.5rem)/6)]";

interface KindChoiceProps {
  readonly words: Wording;
  readonly kind: Kind;
  readonly value: Card | undefined;
  readonly tagOf: (card: Card) => Tag | undefined;
  readonly onChange: (card: Card) => void;
}

/** One card of a kind. They are radio buttons, so the arrow keys work. */
export function KindChoice({ words, kind, value, tagOf, onChange }: KindChoiceProps): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={words.t(`kind.${kind}`)} className={GRID}>
      {CARDS_OF[kind].map((card, index) => {
        const tag = tagOf(card);
        return (
          <label
            key={card}
            className={clsx("relative transition-[translate] hover:-translate-y-0.5", SIXTH)}
          >
            <input
              type="radio"
              name={name}
              aria-label={words.card(card, "title")}
              aria-describedby={tag && name + card}
              data-first={(value ? card === value : index === 0) ? "" : undefined}
              checked={card === value}
              data-heavy
              onChange={() => onChange(card)}
              onKeyDown={({ key }) => key === "Enter" && onChange(card)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md outline-offset-4 checked:ring-3 checked:ring-brass checked:ring-offset-1 checked:ring-offset-house-950 wide:checked:ring-4"
            />
            <Tile card={card} tag={tag} tagId={name + card} />
            {card === value && (
              <Icon
                name="check"
                className="brass pointer-events-none absolute right-0.5 bottom-[28%] size-5 animate-pop rounded-full p-0.5 shadow-piece *:stroke-3 wide:size-7"
              />
            )}
          </label>
        );
      })}
    </div>
  );
}

interface CardButtonsProps {
  readonly words: Wording;
  readonly cards: readonly Card[];
  /** Those that may be chosen. The rest can be touched, to learn why not. */
  readonly lit: readonly Card[];
  readonly tagOf: (card: Card) => Tag | undefined;
  readonly onChoose: (card: Card) => void;
}

export function CardButtons({ words, cards, lit, tagOf, onChoose }: CardButtonsProps): ReactNode {
  const id = useId();
  const isFew = cards.length <= 3;
  return (
    <div className={clsx(GRID, isFew && "gap-x-2 wide:gap-x-4")}>
      {cards.map((card) => {
        const tag = tagOf(card);
        return (
          <button
            key={card}
            type="button"
            aria-label={words.card(card, "title")}
            aria-describedby={tag && id + card}
            aria-disabled={!lit.includes(card)}
            data-first={card === lit[0] ? "" : undefined}
            data-guarded
            onClick={() => onChoose(card)}
            className={clsx(
              "rounded-md outline-offset-4 transition-[translate] not-aria-disabled:hover:-translate-y-1 aria-disabled:opacity-50",
              isFew ? "w-[30%] max-w-26 not-aria-disabled:shadow-glow wide:max-w-32" : SIXTH,
            )}
          >
            <Tile card={card} tag={tag} tagId={id + card} />
          </button>
        );
      })}
    </div>
  );
}

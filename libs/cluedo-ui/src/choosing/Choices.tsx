import { CARDS_OF, kindOf, type Card, type Kind } from "@parlour/cluedo";
import { Icon, SeatName } from "@parlour/ui";
import clsx from "clsx";
import { useId, type ReactNode } from "react";
import { CardFace } from "../cards/CardFace";
import { Avatar } from "../cards/Illustration";
import type { Wording } from "../words/wording";
import type { Choice } from "./decision";
import type { Tag } from "./knowledge";

const TONES = {
  cleared: "bg-house-950/90 text-ivory",
  likely: "brass",
  plain: "bg-ivory text-ink",
} as const;

interface TileProps {
  readonly words: Wording;
  readonly card: Card;
  readonly tag: Tag | undefined;
  readonly tagId: string;
}

function Tile({ words, card, tag, tagId }: TileProps): ReactNode {
  return (
    <span aria-hidden className="@container pointer-events-none relative block">
      <CardFace
        card={card}
        squat
        className={clsx(tag?.tone === "cleared" && "**:data-illustration:opacity-60")}
      />
      {tag && (
        <>
          <span
            data-tag
            className={clsx(
              "absolute -top-1 left-1/2 w-max max-w-[calc(100%+0.375rem)] -translate-x-1/2 rounded-sm px-0.5 py-px text-center text-[0.6875rem] leading-[1.1] font-semibold ring-1 ring-brass-dark @max-[4.5rem]:tracking-tighter @min-[4.5rem]:px-1 wide:@min-[4.5rem]:text-xs",
              TONES[tag.tone],
            )}
          >
            {tag.holder ? (
              <>
                <Avatar suspect={tag.holder} className="size-4 @min-[3.25rem]:hidden" />
                <SeatName
                  name={tag.text}
                  among={words.names.map((name) => ({ name }))}
                  className="tracking-normal @max-[3.25rem]:hidden"
                />
              </>
            ) : (
              tag.text
            )}
          </span>
          <span id={tagId} hidden>
            {tag.spoken ?? tag.text}
          </span>
        </>
      )}
    </span>
  );
}

const GRID = "flex flex-wrap justify-center gap-x-1 gap-y-2 pt-1 wide:gap-x-2";
/** On an upright tablet the nine rooms share a row, or an accusation would have to be scrolled. */
const SIXTH =
  "min-w-touch w-[calc((100%-1.25rem)/6)] upright:max-w-19 wide:w-[calc((100%-2.5rem)/6)]";

interface CardRadioProps {
  readonly words: Wording;
  readonly card: Card;
  readonly choice: Choice;
  readonly describedBy: string | undefined;
  readonly className: string;
}

/** Lies over a card's picture. A kind's cards are one group, so the arrow keys work. */
export function CardRadio({
  words,
  card,
  choice,
  describedBy,
  className,
}: CardRadioProps): ReactNode {
  const kind = kindOf(card);
  const value = choice.cards?.[kind];
  return (
    <input
      type="radio"
      name={kind}
      aria-label={words.card(card, "title")}
      aria-describedby={describedBy}
      data-first={card === (value ?? CARDS_OF[kind][0]) ? "" : undefined}
      checked={card === value}
      onChange={() => choice.onChoose(card)}
      onKeyDown={({ key }) => key === "Enter" && choice.onChoose(card)}
      className={clsx("absolute inset-0 size-full cursor-pointer appearance-none", className)}
    />
  );
}

interface KindChoiceProps {
  readonly words: Wording;
  readonly kind: Kind;
  readonly choice: Choice;
  readonly tagOf: (card: Card) => Tag | undefined;
}

export function KindChoice({ words, kind, choice, tagOf }: KindChoiceProps): ReactNode {
  const id = useId();
  return (
    <div role="radiogroup" aria-label={words.t(`kind.${kind}`)} className={GRID}>
      {CARDS_OF[kind].map((card) => {
        const tag = tagOf(card);
        return (
          <label
            key={card}
            className={clsx("relative transition-[translate] hover:-translate-y-0.5", SIXTH)}
          >
            <CardRadio
              words={words}
              card={card}
              choice={choice}
              describedBy={tag && id + card}
              className="rounded-md outline-offset-4 checked:ring-3 checked:ring-brass checked:ring-offset-1 checked:ring-offset-house-950 wide:checked:ring-4"
            />
            <Tile words={words} card={card} tag={tag} tagId={id + card} />
            {card === choice.cards?.[kind] && (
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
    <div className={clsx(GRID, isFew && "gap-x-2 upright:gap-x-4 wide:gap-x-4")}>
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
              isFew
                ? "w-[30%] max-w-26 upright:max-w-[min(6.5rem,14dvh)] not-aria-disabled:shadow-glow wide:max-w-32"
                : SIXTH,
            )}
          >
            <Tile words={words} card={card} tag={tag} tagId={id + card} />
          </button>
        );
      })}
    </div>
  );
}

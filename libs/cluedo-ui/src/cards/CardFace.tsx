import { isOpenClue, type Clue } from "@parlour/cluedo";
import clsx from "clsx";
import { memo } from "react";
import { Magnifier } from "../art/Magnifier";
import { useText } from "../messages";
import { Illustration } from "./Illustration";

interface CardFaceProps {
  readonly card: Clue;
  /** Nearly square, with a name of one line. */
  readonly squat?: boolean;
  readonly className?: string;
}

/** A card, as wide as it is given room to be. */
export const CardFace = memo(function CardFace({ card, squat, className }: CardFaceProps) {
  const t = useText();
  const name = (form: string): string =>
    isOpenClue(card) ? t(`anyCard.${card}`) : t(`card.${card}`, { form });
  return (
    <span
      role="img"
      data-picture
      aria-label={name("title")}
      className={clsx("@container block", className)}
    >
      <span
        className={clsx("paper flex flex-col rounded-[8cqw] shadow-piece", !squat && "aspect-5/7")}
      >
        <span
          className={clsx(
            "relative m-[5cqw] mb-0 block overflow-clip rounded-[4cqw] bg-house-800",
            squat ? "h-[min(72cqw,var(--picture-height,72cqw))]" : "h-[90cqw]",
          )}
        >
          {isOpenClue(card) ? (
            <Magnifier className="size-full p-[8cqw]" />
          ) : (
            <Illustration
              of={card}
              className={clsx("size-[90cqw]", squat && "absolute top-[40%] -translate-y-[40%]")}
            />
          )}
        </span>
        <span
          className={clsx(
            "flex flex-1 items-center justify-center text-center leading-[1.05] font-semibold",
            squat
              ? "py-[4cqw] text-[clamp(0.5rem,16cqw,0.8125rem)] tracking-tighter @max-[2.7rem]:text-[length:0px]"
              : "px-[5cqw] font-display text-[14cqw] tracking-tight",
          )}
        >
          {name(squat ? "short" : "title")}
        </span>
      </span>
    </span>
  );
});

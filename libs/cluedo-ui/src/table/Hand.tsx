import { CARDS, type Hand as Cards } from "@parlour/cluedo";
import clsx from "clsx";
import { memo } from "react";
import { Arrival } from "../cards/Arrival";
import { CardFace } from "../cards/CardFace";
import { useText } from "../messages";

interface HandProps {
  readonly cards: Cards;
  /** Small, nearly square cards, for a phone or a narrow column. */
  readonly squat: boolean;
  /** Or else they shrink to one row. */
  readonly mayWrap: boolean;
  /** In a narrow column, where a third row would leave the tray no room. */
  readonly isInColumn?: boolean;
  readonly isBeingDealt: boolean;
}

const FOUR_TO_A_ROW = { maxWidth: "calc(25% - 0.3rem)" };

export const Hand = memo(function Hand(props: HandProps) {
  const { cards, squat, mayWrap, isInColumn, isBeingDealt } = props;
  const t = useText();
  return (
    <ul
      aria-label={t("hand")}
      className={clsx("flex justify-center gap-1 wide:gap-1.5", squat && mayWrap && "flex-wrap")}
    >
      {CARDS.filter((card) => cards.includes(card)).map((card, index) => (
        <li
          key={card}
          style={isInColumn && cards.length > 6 ? FOUR_TO_A_ROW : undefined}
          className={
            squat
              ? "w-18 min-w-0 [--picture-height:2.4rem] wide:w-14.5"
              : "w-[clamp(3.25rem,5.4vw,4.875rem)]"
          }
        >
          <Arrival how="deal" play={isBeingDealt} delay={400 + index * 120}>
            <CardFace card={card} squat={squat} />
          </Arrival>
        </li>
      ))}
    </ul>
  );
});

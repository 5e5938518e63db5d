import { CARDS, type Hand as Cards } from "@parlour/cluedo";
import { memo } from "react";
import { Arrival } from "../cards/Arrival";
import { CardFace } from "../cards/CardFace";
import { useText } from "../messages";

interface HandProps {
  readonly cards: Cards;
  readonly isPhone: boolean;
  readonly isBeingDealt: boolean;
}

export const Hand = memo(function Hand({ cards, isPhone, isBeingDealt }: HandProps) {
  const t = useText();
  return (
    <ul
      aria-label={t("hand")}
      className="flex justify-center gap-1 sideways:flex-wrap wide:gap-1.5"
    >
      {CARDS.filter((card) => cards.includes(card)).map((card, index) => (
        <li key={card} className="w-13.5 wide:w-[clamp(3.25rem,5.4vw,4.875rem)]">
          <Arrival how="deal" play={isBeingDealt} delay={400 + index * 120}>
            <CardFace card={card} squat={isPhone} />
          </Arrival>
        </li>
      ))}
    </ul>
  );
});

import type { Dice } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import clsx from "clsx";
import { useMemo, type ReactNode } from "react";
import { Die } from "../art/Die";
import { Envelope } from "../art/Envelope";
import { Arrival } from "../cards/Arrival";
import { CardFace } from "../cards/CardFace";
import { Avatar } from "../cards/Illustration";
import type { Wording } from "../words/wording";
import type { TurnSoFar } from "./turn-so-far";

interface RolledDiceProps {
  readonly words: Wording;
  readonly dice: Dice;
  readonly hasGlass: boolean;
  readonly animate: boolean;
  readonly className: string;
  readonly dieClassName: string;
}

export function RolledDice(props: RolledDiceProps): ReactNode {
  const { words, dice, hasGlass, animate, className, dieClassName } = props;
  const [first, second] = dice;
  return (
    <div
      role="img"
      aria-label={words.t("tray.dice", { first, second })}
      className={clsx("flex", className)}
    >
      {dice.map((pips, index) => (
        <Arrival
          key={index}
          how="tumble"
          play={animate}
          delay={index * 70}
          className={clsx(dieClassName, index ? "rotate-6" : "-rotate-6")}
        >
          <Die
            face={pips}
            glass={hasGlass && index === 0}
            className="size-full rounded-[20%] shadow-piece"
          />
        </Arrival>
      ))}
    </div>
  );
}

interface ThrowProps extends Pick<TurnSoFar, "dice" | "revealed"> {
  readonly words: Wording;
  readonly hasGlass: boolean;
  readonly animate: boolean;
}

/** The dice and the clue's card, for the board's margin: a tray would lie on a lit place. */
function Throw({ words, dice, revealed, hasGlass, animate }: ThrowProps): ReactNode {
  const { t } = words;
  const holder = revealed?.holder ?? null;
  const corner = "absolute -top-1.5 right-0 size-5.5";
  return (
    <section
      aria-label={t("tray.title")}
      className="flex items-center gap-2.5 p-1 [flex-direction:inherit]"
    >
      {dice && (
        <RolledDice
          words={words}
          dice={dice}
          hasGlass={hasGlass}
          animate={animate && !revealed}
          className="gap-1.5 [flex-direction:inherit]"
          dieClassName="size-8"
        />
      )}
      {revealed && (
        <Arrival how="flip" play={animate} className="relative w-11">
          <CardFace card={revealed.card} squat />
          <span
            role="img"
            aria-label={holder === null ? t("tray.unheld") : t("known.held", words.person(holder))}
          >
            {holder === null ? (
              <Envelope className={corner} />
            ) : (
              <Avatar suspect={itemAt(words.suspects, holder)} className={corner} />
            )}
          </span>
        </Arrival>
      )}
    </section>
  );
}

/** The same element while nothing in it changes, so that the board that holds it is not redrawn. */
export function useThrow(isShown: boolean, props: ThrowProps): ReactNode {
  const { words, dice, revealed, hasGlass, animate } = props;
  return useMemo(
    () => isShown && <Throw {...{ words, dice, revealed, hasGlass, animate }} />,
    [isShown, words, dice, revealed, hasGlass, animate],
  );
}

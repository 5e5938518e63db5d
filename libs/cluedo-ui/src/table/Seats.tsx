import { cluedoRules, type CluedoState, type Hand, type Suggestion } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import { Icon, SeatPlate, type SeatView } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { Arrival } from "../cards/Arrival";
import { CardRow } from "../cards/CardRow";
import { Avatar } from "../cards/Illustration";
import type { Wording } from "../words/wording";
import type { Arrangement } from "./arrangement";

interface SeatsProps {
  readonly words: Wording;
  readonly state: CluedoState;
  readonly seats: readonly SeatView[];
  /** The suggestion whose answers are shown. */
  readonly suggestion: Suggestion | null;
  /** Everyone's cards, where they are turned up and there is room for them. */
  readonly hands: readonly Hand[] | undefined;
  readonly animate: boolean;
  readonly arrangement: Arrangement;
}

export const Seats = memo(function Seats({
  words,
  state,
  seats,
  suggestion,
  hands,
  animate,
  arrangement,
}: SeatsProps): ReactNode {
  const { t } = words;
  const isPhone = arrangement === "upright" || arrangement === "sideways";
  const isRoomy = arrangement === "roomy";
  const { suspects, out, turn } = state.context;
  const acting = state.status === "done" ? null : (cluedoRules.awaited(state) ?? turn);

  const answerOf = (seat: Seat): ReactNode => {
    // The last turn's answer would crowd out the clock of whoever plays next.
    if (seat === acting && !isRoomy) return null;
    const showed = suggestion?.refuted?.seat === seat;
    return (
      (showed || suggestion?.passed.includes(seat)) && (
        <Arrival
          how="stamp"
          play={animate}
          className={clsx(
            "flex w-fit items-center gap-0.5 rounded-sm px-1 font-semibold whitespace-nowrap",
            showed ? "bg-ivory text-ink" : "bg-oxblood text-ivory",
          )}
        >
          {isRoomy && <Icon name={showed ? "check" : "close"} className="size-[1em]" />}
          {t(showed ? "tray.showed" : "tray.passed")}
        </Arrival>
      )
    );
  };

  return seats.map((view, seat) => {
    const suspect = suspects[seat];
    const hand = hands?.[seat];
    // A phone's plate has room for the role or the clock, and a slim one for neither.
    const hasRole = isPhone ? !view.badge : isRoomy;
    const role =
      hasRole && suspect && !out.includes(seat) && words.card(suspect, isPhone ? "short" : "title");
    const cards = hand && (
      <CardRow
        words={words}
        label={t("handOf", { who: words.who(seat, "of") })}
        cards={hand}
        className="size-6 tv:size-9"
      />
    );
    return (
      <SeatPlate
        key={seat}
        seat={view}
        among={seats}
        acting={seat === acting}
        you={seat === words.you}
        slim={!isPhone && !isRoomy}
        out={out.includes(seat)}
        picture={suspect && <Avatar suspect={suspect} />}
        detail={
          cards ? (
            <div className="flex items-center justify-between gap-1">
              {cards}
              {answerOf(seat)}
            </div>
          ) : (
            answerOf(seat) || role
          )
        }
      />
    );
  });
});

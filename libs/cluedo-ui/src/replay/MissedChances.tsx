import type { CluedoEvent, CluedoReview } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import { TryAgain } from "@parlour/ui/plot";
import type { ReactNode } from "react";
import { useText } from "./messages";
import { turnAt } from "./solutions";

/** The events in which a seat's own player ended a turn though they could have won, or accused wrongly. */
export function missedChances(
  { seats }: CluedoReview,
  events: readonly CluedoEvent[],
  seat: Seat,
): number[] {
  const knewAt = itemAt(seats, seat).certain?.event ?? Infinity;
  return events.flatMap((event, index) => {
    const isMissed =
      (event.type === "turnEnded" && index > knewAt) ||
      (event.type === "accused" && !event.correct);
    return isMissed && !event.standIn && event.seat === seat ? index : [];
  });
}

interface MissedChancesProps {
  readonly review: CluedoReview;
  readonly events: readonly CluedoEvent[];
  readonly seat: Seat;
}

export function MissedChances({ review, events, seat }: MissedChancesProps): ReactNode {
  const t = useText();
  return (
    <ul className="not-empty:mt-2">
      {missedChances(review, events, seat).map((at) => (
        <li key={at} className="flex items-center justify-between gap-2 border-t">
          {t(events[at]?.type === "accused" ? "missed.wrong" : "missed.silent", {
            turn: turnAt(review, at + 1),
          })}
          <TryAgain at={at} seat={seat} className="shrink-0 px-2!" />
        </li>
      ))}
    </ul>
  );
}

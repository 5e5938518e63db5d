import type { ReactNode } from "react";
import { Seats } from "./Seats";
import { SeatStrip } from "./SeatStrip";
import { Spares } from "./Spares";
import type { CluedoView } from "./view";

interface CompanyProps {
  readonly view: CluedoView;
  /** Or else a strip of portraits. */
  readonly hasPlates: boolean;
}

/** All who hold cards: the seats and, at a table for two, the spares. */
export function Company({ view, hasPlates }: CompanyProps): ReactNode {
  const { scene, state, isOver, turn, words, secrets, animate, arrangement } = view;
  const { context } = state;
  const seats = { words, state, seats: scene.seats, suggestion: turn?.suggestion ?? null, animate };
  const spares = context.spares.length > 0 && (
    <Spares
      words={words}
      seen={context.sparesSeen}
      look={isOver ? undefined : context.suggestion?.look}
      turnedUp={secrets?.spares}
      animate={animate}
      arrangement={hasPlates ? arrangement : "strip"}
    />
  );
  if (!hasPlates) return <SeatStrip {...seats} spares={spares} />;
  const hands = arrangement === "roomy" ? secrets?.hands : undefined;
  return (
    <>
      <Seats {...seats} hands={hands} arrangement={arrangement} />
      {spares}
    </>
  );
}

import { cardsOf, type Triple } from "@parlour/cluedo";
import clsx from "clsx";
import type { ReactNode } from "react";
import { Envelope } from "../art/Envelope";
import { Arrival } from "./Arrival";
import { CardFace } from "./CardFace";

const LEANS = ["-rotate-8 translate-y-1.5", "", "rotate-8 translate-y-1.5"];

interface OpenedEnvelopeProps {
  /** It stays sealed for a viewer who may not see inside. */
  readonly envelope: Triple | null;
  readonly animate: boolean;
  /** It keeps a phone's size on a wide screen, where it has only a column. */
  readonly isSmall?: boolean;
}

export function OpenedEnvelope({ envelope, animate, isSmall }: OpenedEnvelopeProps): ReactNode {
  return (
    <div className="relative flex items-end gap-1 pb-2 wide:gap-2 low:gap-1 low:pb-0">
      <Envelope
        open={envelope !== null}
        className={clsx("size-16 -rotate-12", !isSmall && "wide:size-24 low:size-14")}
      />
      {envelope &&
        cardsOf(envelope).map((card, index) => (
          <Arrival
            key={card}
            how="rise"
            play={animate}
            delay={index * 300}
            className={LEANS[index]}
          >
            <CardFace
              card={card}
              className={clsx("w-15", !isSmall && "wide:w-22 low:w-13 tv:w-40")}
            />
          </Arrival>
        ))}
    </div>
  );
}

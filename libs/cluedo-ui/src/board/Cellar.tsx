import { cardsOf, handSizes, type Triple } from "@parlour/cluedo";
import { range, sum } from "@parlour/engine";
import { memo, type ReactNode } from "react";
import { CluedoCardBack } from "../art/CluedoCardBack";
import { Arrival } from "../cards/Arrival";
import { Illustration } from "../cards/Illustration";
import type { Wording } from "../words/wording";

const STAIRS = "pointer-events-none absolute top-[40%] left-[41.67%] h-[28%] w-[20.83%]";

interface OpenEnvelopeProps {
  readonly words: Wording;
  readonly envelope: Triple;
  readonly animate: boolean;
}

/** The envelope's cards laid on the cellar stairs, for whoever may see them. */
export const OpenEnvelope = memo(function OpenEnvelope({
  words,
  envelope,
  animate,
}: OpenEnvelopeProps) {
  return (
    <div className={`${STAIRS} @container`}>
      <ul
        aria-label={words.t("envelope")}
        data-picture
        className="flex size-full flex-col justify-center gap-[4cqw] border border-brass bg-house-950 p-[5cqw]"
      >
        {cardsOf(envelope).map((card, index) => (
          <li key={card} aria-label={words.card(card, "title")}>
            <Arrival
              how="flip"
              play={animate}
              delay={index * 250}
              className="paper relative flex items-center gap-[3cqw] rounded-[4cqw] p-[2.5cqw]"
            >
              <Illustration of={card} className="size-[34cqw] shrink-0 rounded-[2cqw]" />
              <span className="min-w-0 flex-1 text-center font-display text-[7.8cqw] leading-tight font-bold">
                {words.card(card, "title")}
              </span>
            </Arrival>
          </li>
        ))}
      </ul>
    </div>
  );
});

/** Cards fly from the stairs to each side of the table in turn. */
export function Deal({ seats }: { readonly seats: number }): ReactNode {
  return (
    <div className={STAIRS}>
      {range(sum(handSizes(seats))).map((index) => (
        <div
          key={index}
          style={{ rotate: `${((index % seats) * 360) / seats + index}deg` }}
          className="absolute top-[25%] left-[25%] w-1/2"
        >
          <Arrival how="away" play delay={index * 50} className="opacity-0">
            <CluedoCardBack className="w-full" />
          </Arrival>
        </div>
      ))}
    </div>
  );
}

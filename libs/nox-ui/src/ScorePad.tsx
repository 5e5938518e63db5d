import { COLOURS, GOAL, NUMBERS_OF, type NoxState } from "@parlour/nox";
import { memo, useDeferredValue, type ReactNode } from "react";
import { Emblem } from "./CardFace";
import { useText } from "./messages";
import { Standings } from "./Standings";
import type { NoxView } from "./view";
import type { Words } from "./words";

/** Which numbers are whose. */
function Gentlemen(): ReactNode {
  const t = useText();
  return (
    <ul className="flex flex-wrap justify-around gap-1 text-center text-xs">
      {COLOURS.map((colour) => (
        <li key={colour} className="flex flex-col items-center gap-0.5">
          <span className="flex items-center gap-1.5 font-semibold">
            <Emblem colour={colour} className="size-[2em]" />
            {t(`gentleman.${colour}`)}
            <span className="sr-only">, {t(`colour.${colour}`)}:</span>
          </span>
          <span className="text-muted [word-spacing:0.15em]">{NUMBERS_OF[colour].join(" ")}</span>
        </li>
      ))}
    </ul>
  );
}

interface PadProps {
  readonly state: NoxState;
  readonly words: Words;
  readonly isCounting: boolean;
}

const Pad = memo(function Pad({ state, words, isCounting }: PadProps) {
  return (
    <div className="paper flex flex-1 flex-col gap-2 px-4 py-3 sideways:gap-1 sideways:py-1.5">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 border-b-3 border-double pb-1.5">
        <h2 className="font-display text-xl font-bold tv:text-4xl">{words.round(state)}</h2>
        <p className="eyebrow tv:text-base">{words.t("scores.goal", { goal: GOAL })}</p>
      </div>
      <Standings context={state.context} words={words} isCounting={isCounting} />
      <div className="mt-auto border-t pt-2.5">
        <Gentlemen />
      </div>
    </div>
  );
});

/** The table is drawn first, and the scores are written down after it. */
export function ScorePad({ view }: { readonly view: NoxView }): ReactNode {
  const state = useDeferredValue(view.state);
  return (
    <Pad state={state} words={view.words} isCounting={view.animated?.event.type === "scored"} />
  );
}

import { GOAL } from "@parlour/nox";
import type { ReactNode } from "react";
import { Gentlemen } from "./Gentlemen";
import { Standings } from "./Standings";
import type { TableView } from "./view";

export function ScorePad({
  view: { state, words, news },
}: {
  readonly view: TableView;
}): ReactNode {
  return (
    <div className="paper flex flex-1 flex-col gap-2 px-4 py-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 border-b-3 border-double pb-1.5">
        <h2 className="font-display text-xl font-bold tv:text-4xl">{words.round(state)}</h2>
        <p className="eyebrow tv:text-base">{words.t("scores.goal", { goal: GOAL })}</p>
      </div>
      <Standings context={state.context} words={words} isCounting={news?.event.type === "scored"} />
      <div className="mt-auto border-t pt-2.5">
        <Gentlemen />
      </div>
    </div>
  );
}

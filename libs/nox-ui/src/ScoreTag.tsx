import { Icon, type IconName } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { Outcome } from "./outcome";

interface ScoreTagProps {
  readonly outcome: Outcome;
  /** With room for one sign only: the weightiest. The tag's colour still tells up from down. */
  readonly narrow: boolean;
}

/**
 * Says what a lit place's row would score. A finger cannot hover, so all show, and each keeps
 * within its own card.
 */
export function ScoreTag({ outcome, narrow }: ScoreTagProps): ReactNode {
  const { before, after, merges, endsRound } = outcome;
  const news: IconName | false = endsRound ? "flag" : merges && "merge";
  const trend =
    after === before ? (
      <span>=</span>
    ) : (
      <Icon name={after > before ? "up" : "down"} className="size-[0.8em] stroke-4" />
    );
  return (
    <span
      aria-hidden
      className={clsx(
        "absolute inset-x-0 bottom-0 mx-auto flex w-fit max-w-full items-center justify-center rounded-full font-bold ring-1",
        "gap-[0.08em] px-[0.25em] text-[clamp(0.75rem,var(--card-width)*0.19,1.25rem)] leading-[1.15] wide:px-[0.35em] wide:leading-[1.35]",
        after > before && "brass ring-ink",
        after < before && "bg-oxblood text-white ring-ivory",
        after === before && "bg-house-950 text-ivory ring-brass",
      )}
    >
      {!(narrow && news) && trend}
      <span>{after}</span>
      {news && <Icon name={news} className="size-[0.95em] stroke-3" />}
    </span>
  );
}

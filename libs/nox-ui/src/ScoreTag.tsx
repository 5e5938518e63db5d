import { Icon } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { Outcome } from "./outcome";

interface ScoreTagProps {
  readonly outcome: Outcome;
}

/** Hangs on a lit place, and says what its row would score. A finger cannot hover, so all show. */
export function ScoreTag({ outcome }: ScoreTagProps): ReactNode {
  const { before, after, merges, endsRound } = outcome;
  return (
    <span
      aria-hidden
      className={clsx(
        "absolute left-1/2 flex -translate-x-1/2 items-center rounded-full font-bold shadow-piece ring-1",
        "-bottom-[0.2em] gap-[0.12em] px-[0.35em] text-[clamp(0.75rem,var(--card-width)*0.19,1.25rem)] leading-[1.35]",
        after > before && "brass ring-ink",
        after < before && "bg-oxblood text-white ring-ivory",
        after === before && "bg-house-950 text-ivory ring-brass",
      )}
    >
      {after === before ? (
        "="
      ) : (
        <Icon name={after > before ? "up" : "down"} className="size-[0.85em] stroke-4" />
      )}
      {after}
      {merges && <Icon name="merge" className="size-[1em] stroke-3" />}
      {endsRound && <Icon name="flag" className="size-[0.9em] stroke-3" />}
    </span>
  );
}

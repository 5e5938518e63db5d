import { itemAt, type Seat } from "@parlour/engine";
import { missingColours, rowScore, topsOf } from "@parlour/nox";
import clsx from "clsx";
import { useEffect, useState, type ReactNode } from "react";
import { Emblem } from "./CardFace";
import { COUNTING } from "./motion";
import { outcomeOf } from "./outcome";
import type { NoxView } from "./view";
import { sentences } from "./words";

interface CountUpProps {
  readonly from: number;
  readonly to: number;
}

/** Runs from one number to another, once, from when it is mounted. */
export function CountUp({ from, to }: CountUpProps): ReactNode {
  const [shown, setShown] = useState(from);
  useEffect(() => {
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const share = Math.min(1, (performance.now() - start) / COUNTING);
      setShown(Math.round(from + (to - from) * share));
      if (share < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [from, to]);
  return shown;
}

interface RowScoreProps {
  readonly view: NoxView;
  readonly seat: Seat;
  readonly large: boolean;
}

/** What a row is worth and which colours it lacks, or would after the play being aimed at it. */
export function RowScore({ view, seat, large }: RowScoreProps): ReactNode {
  const { state, choice, words, animated, isScored } = view;
  const { t } = words;
  const row = itemAt(state.context.rows, seat);
  const score = rowScore(row);
  const preview = choice.aimed?.row === seat ? outcomeOf(state.context, choice.aimed) : undefined;
  const missing = missingColours(topsOf(preview?.row ?? row));
  const summary = sentences(
    t("row.summary", { stacks: row.length, score }),
    missing.length > 0 && t("row.lacks", { colours: words.colours(missing) }),
  );
  return (
    <div
      role="img"
      aria-label={summary}
      className={clsx(
        "flex shrink-0 items-center justify-end gap-x-1.5 pr-1 wide:gap-x-3",
        large && "flex-wrap",
      )}
    >
      {missing.length > 0 && row.length > 0 && (
        <span className="flex items-center gap-1 text-xs text-ivory-dark wide:gap-1.5 wide:text-sm tv:text-xl">
          {t("row.needs", { count: missing.length })}
          {missing.map((colour) => (
            <Emblem key={colour} colour={colour} className="size-5 wide:size-7 tv:size-10" />
          ))}
        </span>
      )}
      <span
        className={clsx(
          "min-w-[0.7em] text-right font-display leading-[1.1] font-bold whitespace-nowrap",
          large ? "text-5xl tv:text-6xl" : "text-xl wide:text-[2rem] tv:text-5xl",
          animated?.event.type === "scored" && "animate-pop",
          isScored && " rounded-md px-[0.3em] pb-[0.12em] leading-none! shadow-piece",
          isScored && (score > 0 ? "brass" : "bg-house-950"),
          !isScored && (score > 0 || preview ? "text-brass-light" : "text-ivory-dark/80"),
        )}
      >
        {isScored && "+"}
        {preview && preview.after !== score && (
          <span className="text-[max(0.75rem,0.45em)] text-ivory-dark">{score} → </span>
        )}
        {animated?.event.type === "scored" ? (
          <CountUp from={0} to={score} />
        ) : (
          (preview?.after ?? score)
        )}
      </span>
    </div>
  );
}

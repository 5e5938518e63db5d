import { itemAt, type Seat } from "@parlour/engine";
import { missingColours, rowScore, topsOf, type NoxCommand } from "@parlour/nox";
import clsx from "clsx";
import { memo, useEffect, useState, type ReactNode } from "react";
import { Emblem } from "./CardFace";
import { COUNTING } from "./motion";
import { outcomeOf } from "./outcome";
import type { PlateShape } from "./RowPlate";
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

const SIZES: Record<PlateShape, { readonly score: string; readonly emblem: string }> = {
  full: { score: "text-5xl tv:text-6xl", emblem: "size-5 wide:size-7 tv:size-10" },
  slim: { score: "text-xl wide:text-[2rem] tv:text-5xl", emblem: "size-5 wide:size-7 tv:size-10" },
  name: {
    score: "text-[length:clamp(0.875rem,var(--card-height)*0.42,3rem)]",
    emblem: "size-[clamp(0.875rem,var(--card-height)*0.34,2.5rem)]",
  },
};

interface RowScoreProps extends Pick<NoxView, "state" | "words" | "animated" | "isScored"> {
  readonly seat: Seat;
  /** The play that is aimed at this row. */
  readonly aimed: NoxCommand | undefined;
  /** Of the plate that it shares a head with. */
  readonly shape: PlateShape;
  /** It shares a line with a hand that is turned up, which on a phone leaves room for one emblem. */
  readonly isBesideCards: boolean;
}

/** What a row is worth and which colours it lacks, or would after the play being aimed at it. */
export const RowScore = memo(function RowScore(props: RowScoreProps): ReactNode {
  const { state, words, animated, isScored, seat, aimed, shape, isBesideCards } = props;
  const isTerse = shape === "name";
  const { t } = words;
  const row = itemAt(state.context.rows, seat);
  const score = rowScore(row);
  const preview = aimed && outcomeOf(state.context, aimed);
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
        "flex shrink-0 items-center justify-end pr-1 wide:gap-x-3",
        isTerse ? "gap-x-1" : "gap-x-1.5",
        shape === "full" && "flex-wrap",
      )}
    >
      {missing.length > 0 && row.length > 0 && (
        <span
          className={clsx(
            "flex items-center gap-0.5 text-xs text-ivory-dark wide:gap-1.5 wide:text-sm tv:text-xl",
            isBesideCards && missing.length > 1 && "phone:hidden",
          )}
        >
          {!isTerse && (
            <span className={clsx("mr-0.5", shape === "slim" && "@max-[26rem]:hidden")}>
              {t("row.needs", { count: missing.length })}
            </span>
          )}
          {missing.map((colour) => (
            <Emblem key={colour} colour={colour} className={SIZES[shape].emblem} />
          ))}
        </span>
      )}
      <span
        className={clsx(
          "min-w-[0.7em] text-right font-display leading-[1.1] font-bold whitespace-nowrap",
          SIZES[shape].score,
          animated?.event.type === "scored" && "animate-pop",
          isScored && " rounded-md px-[0.3em] pb-[0.12em] leading-none! shadow-piece",
          isScored && (score > 0 ? "brass" : "bg-house-950"),
          !isScored && (score > 0 || preview ? "text-brass-light" : "text-ivory-dark/80"),
        )}
      >
        {isScored && "+"}
        {preview && preview.after !== score && !isTerse && (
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
});

import type { Seat, State } from "@parlour/engine";
import { Icon } from "@parlour/ui";
import { useReply, type Asker } from "@parlour/ui/replies";
import clsx from "clsx";
import { createContext, use, useMemo, type ReactNode } from "react";
import { useGalleryText } from "./messages";

interface Estimate {
  readonly bySeat: readonly number[];
  /** It is of the moment that was on the screen before. */
  readonly isStale: boolean;
}

const EstimateContext = createContext<Estimate | undefined>(undefined);

const NO_WORKER: Asker = () => Promise.resolve(undefined);

interface ChancesProps {
  readonly ask: Asker | undefined;
  /** As the spectator sees it, so that the chances give no hidden hand away. */
  readonly state: State;
  readonly children: ReactNode;
}

/** Has a worker estimate the chances. Its answer redraws only each `Chance` below. */
export function Chances({ ask, state, children }: ChancesProps): ReactNode {
  const question = useMemo(
    () =>
      ask && state.status !== "done" ? { value: state.value, context: state.context } : undefined,
    [ask, state],
  );
  const reply = useReply<object, number[]>(ask ?? NO_WORKER, question);
  const estimate = useMemo(
    () =>
      question && reply?.answer && { bySeat: reply.answer, isStale: reply.question !== question },
    [question, reply],
  );
  return <EstimateContext value={estimate}>{children}</EstimateContext>;
}

/** Never rounds a doubt to 0% or 100%. */
function percentOf(chance: number): string {
  const isSure = chance === 0 || chance === 1;
  return `${isSure ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
}

export function Chance({ seat }: { readonly seat: Seat }): ReactNode {
  const t = useGalleryText();
  const estimate = use(EstimateContext);
  const chance = estimate?.bySeat[seat];
  if (!estimate || chance === undefined) return null;
  const percent = percentOf(chance);
  const label = t("chance", { percent });
  return (
    <span
      role="img"
      aria-label={label}
      aria-busy={estimate.isStale}
      title={label}
      className={clsx(
        "flex shrink-0 items-center gap-1 rounded bg-house-900 px-1 phone:px-0.5 font-semibold text-ivory tabular-nums transition-opacity",
        estimate.isStale && "opacity-40 delay-300",
      )}
    >
      <Icon name="chart" className="size-[1em] phone:hidden @max-[20rem]:hidden" />
      <span className="min-w-[3ch] text-right">{percent}</span>
    </span>
  );
}

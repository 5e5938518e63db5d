import type { GridCell } from "@parlour/cluedo";
import { Icon } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useText } from "../messages";
import { numbersOf, signOf, type Sign } from "./pencil";
import type { Notes } from "./useNotes";

const PENCIL: Readonly<Record<Sign, string>> = {
  x: "M5 5q8 5 14 14M19 4Q10 10 5 20",
  v: "M4 13q4 2 5 7Q13 9 21 3",
  q: "M7 8c1-7 13-6 10 1-1 3-6 3-6 7M10.500 20.500v.5",
};

/** The label of a card in the viewer's own hand, where that hand has no column. */
export const HELD = "rounded-sm bg-ink px-1 py-px text-ivory";

/** A player's own mark: blue pencil, in a loose hand, and underlined. */
export function PencilMark({
  mark,
  className,
}: {
  readonly mark: string;
  readonly className?: string;
}): ReactNode {
  const sign = signOf(mark);
  return (
    <span
      className={clsx(
        "inline-flex -rotate-6 items-center border-b border-blue leading-none font-semibold text-blue italic",
        className,
      )}
    >
      {sign && (
        <svg
          aria-hidden
          viewBox="0 0 24 24"
          className="size-[1.15em] fill-none stroke-current"
          strokeWidth={2.6}
          strokeLinecap="round"
        >
          <path d={PENCIL[sign]} />
        </svg>
      )}
      {numbersOf(mark)}
    </span>
  );
}

/** What was seen is printed in ink. What was reasoned out has a dashed ring. */
export function PrintedMark({ mark, deduced }: Pick<GridCell, "mark" | "deduced">): ReactNode {
  const has = mark === "has";
  return (
    <span
      className={clsx(
        "inline-grid size-[1.4em] shrink-0 place-items-center rounded-full tv:size-[1.25em]",
        deduced && "border border-dashed border-oxblood text-oxblood",
        has && (deduced ? "bg-brass-light" : "bg-ink text-ivory"),
        !has && !deduced && "text-muted",
      )}
    >
      {has ? (
        <Icon name="check" className="size-[1.1em] *:stroke-3" />
      ) : (
        <span aria-hidden className="text-[1.25em] leading-0">
          ×
        </span>
      )}
    </span>
  );
}

interface LegendProps {
  readonly notes: Notes;
  readonly hasPencil: boolean;
  /** The viewer's own cards are told by their labels. */
  readonly isFolded: boolean;
}

function item(mark: ReactNode, text: string): ReactNode {
  return (
    <span className="flex items-center gap-0.5">
      {mark}
      {text}
    </span>
  );
}

/** What the marks that this notebook can have stand for. */
export function Legend({ notes, hasPencil, isFolded }: LegendProps): ReactNode {
  const t = useText();
  const { grid, evidence, hasFailed } = notes;
  if (hasFailed)
    return (
      <p role="alert" className="self-center px-2 text-xs leading-tight text-alarm">
        {t("notebook.failed")}
      </p>
    );
  return (
    evidence && (
      <p
        aria-hidden
        className="flex min-w-0 flex-1 flex-wrap content-center items-center justify-center gap-x-[0.6em] px-1 text-(length:--least) leading-none text-muted sideways:hidden tv:py-1"
      >
        {isFolded && <span className={HELD}>{t("notebook.held")}</span>}
        {item(<PrintedMark mark="has" deduced={false} />, t("notebook.recorded"))}
        {(grid.help === "deductions" || grid.help === "odds") &&
          item(<PrintedMark mark="has" deduced />, t("notebook.deduced"))}
        {(grid.help === "facts" || grid.help === "deductions") &&
          item(<b className="text-oxblood">1,2</b>, t("notebook.oneOf"))}
        {evidence.viewer !== null && item(<Icon name="eye" />, t("notebook.seen"))}
        {hasPencil && item(<PencilMark mark="v" />, t("notebook.own"))}
      </p>
    )
  );
}

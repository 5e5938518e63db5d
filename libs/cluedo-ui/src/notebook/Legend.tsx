import { Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { useText } from "../messages";
import { HELD, PencilMark, PrintedMark } from "./Marks";
import type { Notes } from "./useNotes";

interface LegendProps {
  readonly notes: Notes;
  readonly hasPencil: boolean;
  /** The viewer's own cards are told by their labels. */
  readonly isFolded: boolean;
}

function item(mark: ReactNode, text: string): ReactNode {
  return (
    <span className="flex items-center gap-1">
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
      <p role="alert" className="px-2 py-1 text-xs text-alarm">
        {t("notebook.failed")}
      </p>
    );
  return (
    evidence && (
      <p
        aria-hidden
        className="flex shrink-0 flex-wrap items-center justify-center gap-x-[0.7em] border-t px-1 py-1 text-[length:min(0.6875rem,3.2cqw)] text-muted sideways:hidden tv:py-0 tv:text-[length:2.4cqh]"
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

import { EndScreen } from "@parlour/ui";
import type { ReactNode } from "react";
import type { Table } from "../table/feed";
import { EndActions } from "./EndActions";
import { usePlayText } from "./messages";

interface AbandonedProps {
  readonly table: Table;
  readonly tv: boolean;
}

/** The end of a game that has no last event, so that its scene cannot know it is over. */
export function Abandoned({ table, tv }: AbandonedProps): ReactNode {
  const t = usePlayText();
  const cause = table.view.abandoned;
  return (
    cause && (
      <div className="contents [&>button]:bottom-18">
        <EndScreen title={t("unfinished")} actions={!tv && <EndActions table={table} />}>
          {t(`abandoned.${cause}`)}
        </EndScreen>
      </div>
    )
  );
}

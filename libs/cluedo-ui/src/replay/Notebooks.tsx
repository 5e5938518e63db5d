import type { Cluedo } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import { IconButton, type ReviewProps } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { SeatNotebook } from "../notebook/SeatNotebook";
import type { Casebook } from "./casebook";
import { DetectivePicker } from "./DetectivePicker";
import type { Detective } from "./detectives";
import { useText } from "./messages";
import { turnAt } from "./solutions";

interface NotebooksProps extends ReviewProps<Cluedo, Casebook> {
  readonly detectives: readonly Detective[];
}

/** Any seat's notebook at the table's moment, to be leafed through turn by turn. */
export function Notebooks({
  review,
  timeline,
  moment,
  detectives,
  onSeek,
}: NotebooksProps): ReactNode {
  const t = useText();
  const [seat, setSeat] = useState<Seat | null>(null);
  const at = Math.max(1, moment.at);
  const leaf = (icon: "left" | "right", label: string, to: number | undefined): ReactNode => (
    <IconButton
      icon={icon}
      label={label}
      aria-disabled={to === undefined}
      onClick={() => onSeek(to ?? at)}
    />
  );
  return (
    <>
      <DetectivePicker
        label={t("notebook.whose")}
        nobody={t("notebook.closed")}
        detectives={detectives}
        value={seat}
        onChange={setSeat}
      />
      {seat !== null && (
        <>
          <div className="flex items-center justify-between">
            {leaf("left", t("notebook.earlier"), review.turns.findLast((turn) => turn.at < at)?.at)}
            <p className="eyebrow">{t("turn", { turn: turnAt(review, at) })}</p>
            {leaf("right", t("notebook.later"), review.turns.find((turn) => turn.at > at)?.at)}
          </div>
          <div className="flex h-152 flex-col overflow-clip rounded-xl upright:-mx-3 upright:rounded-none">
            <SeatNotebook
              key={seat}
              help="odds"
              moment={{ ...moment, ...timeline.seenBy(seat), at, viewer: seat }}
            />
          </div>
        </>
      )}
    </>
  );
}

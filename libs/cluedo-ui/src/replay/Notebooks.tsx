import type { Cluedo, Help } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import { IconButton, type Moment, type ReviewProps } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Notebook } from "../notebook/Notebook";
import { useNotes } from "../notebook/useNotes";
import { useWording } from "../words/wording";
import type { DetailedReview } from "./detailed-review";
import { useText } from "./messages";
import { PlayerPicker, type Player } from "./players";
import { turnAt } from "./solutions";

/** The notebook of a moment's viewer, read over their shoulder. It fills a column of known height. */
function SeatNotebook({
  moment,
  help,
}: {
  readonly moment: Moment<Cluedo>;
  readonly help: Help;
}): ReactNode {
  return <Notebook words={useWording(moment, null)} notes={useNotes(moment, help)} />;
}

interface NotebooksProps extends ReviewProps<Cluedo, DetailedReview> {
  readonly players: readonly Player[];
}

/** Any seat's notebook at the table's moment, to be leafed through turn by turn. */
export function Notebooks({
  review,
  timeline,
  moment,
  players,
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
      <PlayerPicker
        label={t("notebook.whose")}
        nobody={t("notebook.closed")}
        players={players}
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

import { itemAt, type Branch } from "@parlour/engine";
import type { SeatView } from "@parlour/ui";
import type { ReactNode } from "react";
import { usePlayOnText } from "./messages";

interface BranchNoteProps {
  readonly branch: Branch;
  readonly seats: readonly SeatView[];
  readonly onSeek: (at: number) => void;
}

/** Says where a record left the game that it was played on from, and leads there. */
export function BranchNote({
  branch: { at, seat, cards },
  seats,
  onSeek,
}: BranchNoteProps): ReactNode {
  const t = usePlayOnText();
  return (
    <p
      role="note"
      className="mx-1 mb-1 rounded-md bg-house-700 px-3 py-0.5 text-center text-xs wide:mx-3 wide:text-sm"
    >
      {t(`branched.${cards}`, { at, name: itemAt(seats, seat).name })}{" "}
      <button
        type="button"
        onClick={() => onSeek(at)}
        className="text-accent underline phone:hidden"
      >
        {t("branched.show")}
      </button>
    </p>
  );
}

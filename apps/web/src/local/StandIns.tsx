import type { LocalGame, Table } from "@parlour/client";
import type { LocalRequest } from "@parlour/local";
import { awaitedOwner, guestSeats, type SeatId } from "@parlour/table";
import { MenuItem } from "@parlour/ui";
import type { ReactNode } from "react";
import { useShowRefusal } from "../site/refusals";
import { useLocalText } from "./messages";

interface StandInsProps {
  readonly table: Table;
  readonly game: LocalGame;
}

/** The menu's way to play on without someone who has walked off, and to let them back in. */
export function StandIns({ table: { state, view }, game }: StandInsProps): ReactNode {
  const t = useLocalText();
  const showRefusal = useShowRefusal();
  const awaited = awaitedOwner(state);
  const person = awaited === null ? undefined : view.seats[awaited];
  const away = guestSeats(view).filter(({ standIn }) => standIn);
  const send = (seat: SeatId | null, request: LocalRequest): void => {
    game.send(seat, request).catch(showRefusal);
  };
  if (!person && away.length === 0) return null;
  return (
    <div className="mb-1 border-b pb-1 wrap-anywhere">
      {away.map(({ id, name }) => (
        <MenuItem key={id} data-guarded icon="person" onClick={() => send(id, { type: "reclaim" })}>
          {t("standIn.end", { name })}
        </MenuItem>
      ))}
      {person && (
        <MenuItem
          data-guarded
          data-meaning={person.id}
          icon="bot"
          onClick={() => send(null, { type: "handOver", seat: person.id })}
        >
          {t("standIn.begin", { name: person.name })}
        </MenuItem>
      )}
    </div>
  );
}

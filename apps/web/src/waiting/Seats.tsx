import { isAway, type Table } from "@parlour/client";
import { range } from "@parlour/engine";
import { MANIFESTS, useGameWords } from "@parlour/games-ui";
import { isGuestSeat, type PublicSeat, type TableView } from "@parlour/table";
import { Icon, IconButton, useKitText } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useTableText } from "../table/messages";
import { useWaitingText } from "./messages";

const PLACE = "flex min-h-16 items-center gap-3 rounded-xl border p-2 tv:min-h-51 tv:gap-5 tv:p-4";
const FACE = "size-12 shrink-0 rounded-full wide:size-14 tv:size-30";

interface SeatsProps {
  readonly table: Table;
  /** For the host. */
  readonly onRemove?: (seat: PublicSeat) => void;
  readonly onChoose?: (seat: PublicSeat) => void;
  readonly chooseLabel?: (name: string) => string;
}

export function Seats({ table, onRemove, onChoose, chooseLabel }: SeatsProps): ReactNode {
  const { view } = table;
  const t = useWaitingText();
  const tableText = useTableText();
  const kit = useKitText();
  const box = MANIFESTS[view.game];
  const { roles, help } = useGameWords()(view.game);
  const free = range(box.seats.max - view.seats.length);

  const taken = (seat: PublicSeat, index: number): ReactNode => {
    const role = seat.suspect && roles?.names[seat.suspect];
    const handicap = help?.levels[view.handicaps?.[seat.id] ?? ""]?.name;
    const label = chooseLabel?.(seat.name) ?? tableText("people.one", { name: seat.name });
    const isYou = index === view.you;
    const isGone = isAway(table, seat);
    const notes = [
      isYou && kit("seat.you"),
      seat.id === view.hostSeat && t("seat.host"),
      seat.bot && t(`seat.${seat.bot}`),
      seat.reserved ? t("seat.reserved") : isGone && kit("seat.away"),
    ].filter(Boolean);
    return (
      <li
        key={seat.id}
        className={clsx(PLACE, "wood relative animate-rise shadow-piece", isYou && "border-brass")}
      >
        <span
          className={clsx(
            FACE,
            "baize overflow-hidden shadow-none! ring-2 ring-brass-dark",
            (seat.reserved ?? isGone) && "opacity-50 grayscale",
          )}
        >
          <box.Face seat={index} role={seat.suspect} className="size-full" />
        </span>
        <div className="min-w-0 flex-1 text-sm leading-tight tv:text-2xl">
          <bdi className="line-clamp-2 text-base leading-tight font-semibold wrap-anywhere tv:text-[2rem]">
            {seat.name}
          </bdi>
          {role && <p className="text-accent">{role}</p>}
          <p className="text-muted">{notes.join(" · ")}</p>
          {handicap && <p className="font-medium">{t("handicap.given", { level: handicap })}</p>}
        </div>
        {onChoose && !isYou && isGuestSeat(seat) && (
          <button
            type="button"
            aria-label={label}
            title={label}
            onClick={() => onChoose(seat)}
            className="absolute inset-0 rounded-xl ring-brass-dark hover:ring-1"
          />
        )}
        {onRemove && !isYou && (
          <IconButton
            data-guarded
            icon="close"
            label={t("remove", { name: seat.name })}
            onClick={() => onRemove(seat)}
            className="relative"
          />
        )}
      </li>
    );
  };

  return (
    <ul aria-label={kit("seats")} className="grid gap-2 sm:auto-rows-fr sm:grid-cols-2 wide:gap-3">
      {view.seats.map(taken)}
      {free.map((place) => (
        <li
          key={place}
          aria-hidden
          className={clsx(PLACE, "border-dashed bg-black/15", place > 0 && "max-sm:hidden")}
        >
          <span className={clsx(FACE, "grid place-items-center border border-dashed text-muted")}>
            <Icon name="person" className="size-1/2" />
          </span>
          <span className="text-sm text-ivory-dark tv:text-2xl">{t("seat.free")}</span>
        </li>
      ))}
    </ul>
  );
}

export function hasNoFreeSeat({ game, seats }: TableView): boolean {
  return seats.length >= MANIFESTS[game].seats.max;
}

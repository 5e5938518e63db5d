import { useMe, useOwnTables, type Table } from "@parlour/client";
import { guestSeats, isOver, isSlow } from "@parlour/table";
import { buttonClass, Icon } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { hasOtherPeople, waitingGames } from "../site/waiting-games";
import { usePlayText } from "./messages";

const REFRESH_MS = 30_000;

/** Leads to the most urgent of the other games that wait for this guest, if any does. */
export function NextGame({ table }: { readonly table: Table }): ReactNode {
  return useMe()?.name ? <GuestsNextGame table={table} /> : null;
}

function GuestsNextGame({ table: { id, view } }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const own = useOwnTables(REFRESH_MS) ?? [];
  // Bots can wait while people are at this table.
  const isInCompany = !isSlow(view) && !isOver(view) && guestSeats(view).length > 1;
  const others = waitingGames(own).filter(
    (other) => ![id, view.rematch].includes(other.table) && (!isInCompany || hasOtherPeople(other)),
  );
  const [next] = others;
  if (!next) return null;
  const label = t("next.waiting", { count: others.length });
  return (
    <a
      data-guarded
      data-meaning={next.table}
      href={`/t/${next.table}`}
      aria-label={label}
      title={label}
      className={clsx(buttonClass("quiet"), "shrink-0 text-sm phone:gap-0 phone:px-0")}
    >
      <span className="phone:hidden">{t("next.game")}</span>
      <span className="brass flex h-6 items-center rounded-full pr-0.5 pl-2 font-semibold tabular-nums">
        {others.length}
        <Icon name="right" className="size-4" />
      </span>
    </a>
  );
}

import type { ListedTable } from "@parlour/api";
import { useClient, useServerTime } from "@parlour/client";
import { MANIFESTS } from "@parlour/games-ui";
import { listOf, useKitText, useLocale } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { withRemovedNames } from "../site/names";
import { timeLeft } from "../site/time-left";
import { isWaitingForYou } from "../site/waiting-games";
import { GameCard, timeAgo } from "./GameCard";
import { useHomeText } from "./messages";
import { cardLineOf, showsAsBot } from "./standing";

export interface TableCardsProps {
  readonly tables: readonly ListedTable[];
  /** A stranger's replay keeps its ending to itself. */
  readonly isOwn: boolean;
}

export default function TableCards({ tables, isOwn }: TableCardsProps): ReactNode {
  const now = useServerTime(useClient(), true);
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {tables.map((table) => (
        <li key={table.table}>
          <TableCard table={table} now={now} isOwn={isOwn} />
        </li>
      ))}
    </ul>
  );
}

interface TableCardProps extends Pick<TableCardsProps, "isOwn"> {
  readonly table: ListedTable;
  readonly now: number;
}

function TableCard({ table, now, isOwn }: TableCardProps): ReactNode {
  const t = useHomeText();
  const site = useSiteText();
  const locale = useLocale();
  const { game, status, winners, live } = table;
  const seats = withRemovedNames(table.seats, useKitText()("removed"));
  const isOver = status === "finished" || status === "abandoned";
  const isWaiting = isWaitingForYou(table);
  const deadline = isOwn ? live?.deadline : undefined;

  const standing = (): string => {
    const line = cardLineOf(table);
    if ("seat" in line) return t(`card.${line.says}`, { name: seats[line.seat]?.name ?? "" });
    if (line.says === "open") {
      return t("card.seats", { taken: seats.length, max: MANIFESTS[game].seats.max });
    }
    if (line.says !== "finished") return t(`card.${line.says}`);
    if (!isOwn) return t("card.replay");
    const names = winners.flatMap((seat) => seats[seat]?.name ?? []);
    return t("card.winners", { count: names.length, names: listOf(locale, names) });
  };
  const age = timeAgo(locale, now - Date.parse(table.since)) ?? t("card.justNow");
  return (
    <GameCard
      href={`/${isOver ? "replay" : "t"}/${table.table}`}
      game={game}
      live={live}
      isOver={isOver}
      isWaiting={isWaiting}
      corner={live?.watching ? site("watching", { count: live.watching }) : age}
      seats={seats.map((seat) => ({ name: seat.name, bot: showsAsBot(table, seat) }))}
      standing={standing()}
    >
      {deadline && (
        <span className={clsx("text-xs tabular-nums", !isWaiting && "text-muted")}>
          {t("card.left", { time: timeLeft(site, Date.parse(deadline) - now).join(" ") })}
        </span>
      )}
    </GameCard>
  );
}

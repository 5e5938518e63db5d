import type { ListedTable } from "@parlour/api";
import { useClient, useServerTime } from "@parlour/client";
import { Glance, Lid, MANIFESTS, useGameWords } from "@parlour/games-ui";
import { Icon, listOf, useKitText, useLocale, type Locale } from "@parlour/ui";
import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { withRemovedNames } from "../site/names";
import { timeLeft } from "../site/time-left";
import { isWaitingForYou } from "../site/waiting-games";
import { useHomeText } from "./messages";
import { markPlace, returnTo } from "./place";
import { cardLineOf } from "./standing";

const MINUTES_IN = [
  ["day", 1_440],
  ["hour", 60],
  ["minute", 1],
] as const;

/** `undefined` within the first minute. */
function timeAgo(locale: Locale, milliseconds: number): string | undefined {
  const minutes = milliseconds / 60_000;
  const [unit, size] = MINUTES_IN.find(([, length]) => minutes >= length) ?? [];
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto", style: "short" });
  return unit && words.format(-Math.floor(minutes / size), unit);
}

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
  const wordsOf = useGameWords();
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
  return (
    <a
      data-guarded
      data-meaning={table.table}
      ref={returnTo}
      onClick={({ currentTarget }) => markPlace("card", currentTarget.pathname)}
      href={`/${isOver ? "replay" : "t"}/${table.table}`}
      className={clsx(
        "panel flex h-full items-center gap-3 p-2 pr-3 shadow-piece transition hover:border-brass",
        isWaiting && "border-brass-light! shadow-glow!",
      )}
    >
      <div
        aria-hidden
        className={clsx(
          "relative aspect-4/3 shrink-0 overflow-hidden rounded-lg bg-house-950",
          live ? "w-32 wide:w-36" : "w-24 wide:w-28",
        )}
      >
        {live ? (
          <Glance game={game} position={live.position} turn={live.turn} />
        ) : (
          <Lid game={game} className="absolute -top-[8%] -left-[22%] size-[144%]" />
        )}
        {isOver && (
          <Icon name="play" className="brass absolute right-1 bottom-1 size-7 rounded-full p-1.5" />
        )}
      </div>
      <div className="min-w-0 flex-1 text-sm leading-snug">
        <div className="flex flex-wrap items-baseline justify-between gap-x-2">
          <h3 className="font-display text-lg font-semibold">{wordsOf(game).title}</h3>
          <span className="text-xs text-muted">
            {live?.watching
              ? site("watching", { count: live.watching })
              : (timeAgo(locale, now - Date.parse(table.since)) ?? t("card.justNow"))}
          </span>
        </div>
        <p className="line-clamp-2 wrap-anywhere text-muted">
          {seats.length === 0 && t("card.nobody")}
          {seats.map(({ id, name, bot }, index) => (
            <Fragment key={id}>
              {index > 0 && ", "}
              {bot && (
                <span role="img" aria-label={t("card.bot")}>
                  <Icon name="bot" className="mr-0.5 inline size-3.5! align-[-0.125em]" />
                </span>
              )}
              <bdi>{name}</bdi>
            </Fragment>
          ))}
        </p>
        <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-0.5">
          <span
            className={clsx(
              "truncate font-medium",
              isWaiting ? "brass rounded px-2" : "text-accent",
            )}
          >
            {standing()}
          </span>
          {deadline && (
            <span className={clsx("text-xs tabular-nums", !isWaiting && "text-muted")}>
              {t("card.left", { time: timeLeft(site, Date.parse(deadline) - now).join(" ") })}
            </span>
          )}
        </p>
      </div>
    </a>
  );
}

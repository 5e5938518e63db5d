import type { Seat } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { Glance, Lid, useGameWords } from "@parlour/games-ui";
import { Icon, type Locale } from "@parlour/ui";
import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { useHomeText } from "./messages";
import { leaveBy, returnTo } from "./place";

const MINUTES_IN = [
  ["day", 1_440],
  ["hour", 60],
  ["minute", 1],
] as const;

/** `undefined` within the first minute. */
export function timeAgo(locale: Locale, milliseconds: number): string | undefined {
  const minutes = milliseconds / 60_000;
  const [unit, size] = MINUTES_IN.find(([, length]) => minutes >= length) ?? [];
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto", style: "short" });
  return unit && words.format(-Math.floor(minutes / size), unit);
}

interface GameCardProps {
  readonly href: string;
  readonly game: GameId;
  /** Of a game in play. */
  readonly live?: { readonly position: object; readonly turn: Seat } | null;
  readonly isOver: boolean;
  /** For the viewer. */
  readonly isWaiting?: boolean;
  /** Beside the title. */
  readonly corner: string;
  readonly seats: readonly { readonly name: string; readonly bot?: string | boolean }[];
  readonly standing: string;
  /** After the standing. */
  readonly children?: ReactNode;
  readonly className?: string;
}

/** One game in a list. */
export function GameCard(props: GameCardProps): ReactNode {
  const { href, game, live, isOver, isWaiting } = props;
  const t = useHomeText();
  const wordsOf = useGameWords();
  return (
    <a
      data-guarded
      data-meaning={href}
      ref={returnTo}
      onClick={leaveBy}
      href={href}
      className={clsx(
        "panel flex h-full items-center gap-3 p-2 pr-3 shadow-piece transition hover:border-brass",
        isWaiting && "border-brass-light! shadow-glow!",
        props.className,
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
          <span className="text-xs text-muted">{props.corner}</span>
        </div>
        <p className="line-clamp-2 wrap-anywhere text-muted">
          {props.seats.length === 0 && t("card.nobody")}
          {props.seats.map(({ name, bot }, index) => (
            <Fragment key={index}>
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
            {props.standing}
          </span>
          {props.children}
        </p>
      </div>
    </a>
  );
}

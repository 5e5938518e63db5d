import { itemAt } from "@parlour/engine";
import { tallyOf } from "@parlour/table";
import { SeatName } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useTallyText } from "./messages";
import type { TallyProps } from "./Tally";

/** At a larger table, the end screen has room only for those who have won. */
const FEW_SEATS = 3;

export default function Scoreboard({ table: { state, view }, place }: TallyProps): ReactNode {
  const t = useTallyText();
  const { seats, you, gamesBefore = 0 } = view;
  const isEnd = place === "end";
  const { games, wins } = isEnd
    ? tallyOf(state)
    : { games: gamesBefore, wins: seats.map(({ winsBefore = 0 }) => winsBefore) };
  const most = Math.max(...wins);
  const players = seats
    .map(({ name }, seat) => ({ name, seat, won: itemAt(wins, seat) }))
    .filter(({ won }) => won > 0 || !isEnd || seats.length <= FEW_SEATS)
    .toSorted((left, right) => right.won - left.won);
  return (
    <div
      role="group"
      aria-label={t("title")}
      className={clsx(
        "flex min-w-0 flex-wrap items-baseline justify-center gap-x-3 text-sm leading-tight sideways:text-xs wide:gap-x-4 wide:gap-y-0.5 wide:text-base tv:text-2xl",
        isEnd ? "w-full" : "content-center wide:w-104",
      )}
    >
      <p
        className={clsx(
          "text-xs text-muted wide:text-sm tv:text-xl",
          !isEnd && "w-full text-center",
        )}
      >
        {t("after", { games })} {players.length === 0 && t("none")}
      </p>
      <ul className="contents">
        {players.map(({ name, seat, won }) => (
          <li
            key={seat}
            className={clsx(
              "flex max-w-26 items-baseline gap-1 wide:max-w-34 wide:gap-1.5 tv:max-w-48",
              seat === you && "font-bold",
            )}
          >
            <SeatName name={name} among={seats} />{" "}
            <span
              className={clsx(
                "font-display text-[1.3em] leading-none font-bold",
                won > 0 && won === most && "text-accent",
              )}
            >
              {won}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

import clsx from "clsx";
import { use, type ReactNode } from "react";
import { Icon, type IconName } from "../controls/Icon";
import { useKitText } from "../messages";
import type { SeatView } from "../scene";
import { Afterword } from "./Prompt";
import { SeatName } from "./SeatName";

interface SeatPlateProps {
  readonly seat: SeatView;
  /** Every seat, so that a name that is cut stays unlike the others. */
  readonly among: readonly SeatView[];
  /** This seat's decision is awaited. */
  readonly acting?: boolean;
  readonly you?: boolean;
  readonly out?: boolean;
  /** A portrait or token. It is given a square to fill, and wears the seat's marks. */
  readonly picture?: ReactNode;
  /** Under the name: a role, a count of cards, a total. */
  readonly detail?: ReactNode;
  /** Name and detail on one low line. */
  readonly slim?: boolean;
  readonly className?: string;
}

export function SeatPlate({
  seat,
  acting: isOnTurn,
  among,
  you,
  out,
  picture,
  detail,
  slim,
  className,
}: SeatPlateProps): ReactNode {
  const t = useKitText();
  const acting = use(Afterword) === undefined && isOnTurn;
  const mark = (icon: IconName, text: string): ReactNode => (
    <span role="img" aria-label={text} title={text} className="shrink-0">
      <Icon name={icon} className="size-[1.15em]" />
    </span>
  );
  const marks = (
    <>
      {seat.isHost && mark("key", t("seat.host"))}
      {seat.bot !== undefined && mark("bot", t("seat.bot"))}
      {seat.standIn && mark("bot", t("seat.standIn"))}
      {seat.away && mark("away", t("seat.away"))}
    </>
  );
  return (
    <div
      aria-current={acting ? true : undefined}
      onClick={seat.onTap}
      className={clsx(
        "relative flex min-w-0 items-center gap-1.5 rounded-lg border px-1.5 text-xs leading-tight wide:text-sm tv:text-2xl",
        !(slim && picture) && "wide:gap-2 wide:px-2.5",
        slim ? "py-0.5" : "min-h-10 py-1 wide:min-h-14",
        acting ? "brass border-brass-light shadow-glow" : "wood shadow-piece",
        !acting && (out || seat.away) && "border-dashed text-muted",
        seat.onTap && "cursor-pointer",
        className,
      )}
    >
      {picture && (
        <span
          className={clsx(
            "relative size-7 shrink-0 text-[0.6875rem] *:first:size-full",
            !slim && "wide:size-10 wide:text-[0.8em] tv:size-13",
            out && "opacity-60 grayscale",
          )}
        >
          {picture}
          <span className="absolute -top-0.5 -left-1 flex rounded-full bg-house-950 p-px text-ivory ring-1 ring-brass-dark empty:hidden">
            {marks}
          </span>
          {you && (
            <span className="absolute -bottom-1 left-1/2 -translate-x-1/2 rounded-sm bg-ivory px-0.5 leading-none font-bold text-ink ring-1 ring-brass-dark">
              {t("seat.you")}
            </span>
          )}
        </span>
      )}
      <div
        className={clsx(
          "flex min-w-0 flex-1",
          slim ? "items-center gap-[0.35em]" : "flex-col gap-0.5",
        )}
      >
        <div className="flex min-w-0 items-center gap-1 font-semibold wide:text-[1.07em]">
          {acting && (
            <span
              role="img"
              aria-label={t("seat.acting")}
              className="shrink-0 border-y-[0.35em] border-l-[0.5em] border-y-transparent border-l-current"
            />
          )}
          <SeatName name={seat.name} among={among} className={clsx(out && "line-through")} />
          {you && !picture && <span className="shrink-0 font-normal">({t("seat.you")})</span>}
        </div>
        <div
          className={clsx(
            "flex items-center gap-1",
            slim ? "ml-auto shrink-0" : "min-w-0",
            !acting && "text-muted",
          )}
        >
          {!picture && marks}
          {out && (
            <span className={clsx("shrink-0", detail && (slim ? "sr-only" : "phone:sr-only"))}>
              {t("seat.out")}
            </span>
          )}
          <div
            className={clsx(
              "min-w-0 flex-1",
              typeof detail === "string" && "truncate",
              slim && "empty:hidden",
            )}
          >
            {detail}
          </div>
          {seat.figure}
          {seat.badge}
        </div>
      </div>
    </div>
  );
}

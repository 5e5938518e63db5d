import { useKitText } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useText } from "../messages";
import { isTrayOnBoard, type Arrangement } from "./arrangement";
import { EmptyTray } from "./Tray";

interface StageProps {
  readonly board: ReactNode;
  readonly tray: ReactNode;
  /** An accusation lies beside the envelope, which makes the tray's widest load. */
  readonly hasTwoThrees: boolean;
  readonly picker: ReactNode;
  /** Above and below the tray, where that lies beside the board. */
  readonly seats: ReactNode;
  readonly underTray: ReactNode;
  readonly arrangement: Arrangement;
  /** A picker is up, here or in the dock, and the board has no room for the tray as well. */
  readonly isPicking: boolean;
  /** The action is in the upper half of the house, so what lies over the board keeps to the lower. */
  readonly isUpstairs: boolean;
}

const CLOTH =
  "flex size-full flex-wrap content-center items-center justify-center gap-x-[1.2em] gap-y-[0.6em] px-[5cqw]";

/** The larger of the sizes at which a tray's two groups fit, one over the other or side by side. */
const TRAY_TYPE = {
  full: "text-[length:max(0.6875rem,min(5.3cqw,4.5cqh),min(100cqw/var(--across),8.6cqh))] tv:text-[length:max(1.375rem,min(6.2cqw,5.2cqh))]",
  compact: "text-[length:max(0.6875rem,min(5.5cqw,5.8cqh),min(103cqw/var(--across),11cqh))]",
};

export function Stage({
  board,
  tray,
  hasTwoThrees,
  picker,
  seats,
  underTray,
  arrangement,
  isPicking,
  isUpstairs,
}: StageProps): ReactNode {
  const t = useText();
  const kit = useKitText();
  const isAlone = isTrayOnBoard(arrangement);
  return (
    <div className="relative flex size-full justify-center gap-3">
      {!isAlone && (
        <div className="flex max-w-[34rem] min-w-48 flex-1 flex-col gap-2 tv:max-w-[40rem]">
          <div
            role="group"
            aria-label={kit("seats")}
            className={clsx(
              "grid grid-cols-1",
              arrangement === "roomy" ? "gap-1.5 low:has-[>:nth-child(4)]:grid-cols-2" : "gap-0.5",
            )}
          >
            {seats}
          </div>
          <section
            aria-label={t("tray.title")}
            className="baize min-h-0 flex-1 overflow-clip rounded-xl border outline -outline-offset-8 outline-brass/30 [container-type:size]"
          >
            <div
              className={clsx(
                CLOTH,
                arrangement === "roomy" ? TRAY_TYPE.full : TRAY_TYPE.compact,
                hasTwoThrees ? "[--across:38]" : "[--across:32]",
              )}
            >
              {tray ?? <EmptyTray />}
            </div>
          </section>
          {underTray}
        </div>
      )}
      <div
        data-deciding
        className={clsx(
          "relative phone:flex-1 wide:my-auto wide:aspect-24/25 wide:rounded-md wide:shadow-piece wide:ring-2 wide:ring-brass-dark",
          isAlone ? "wide:w-[min(96cqh,100cqw)]" : "w-[min(96cqh,100cqw-12.75rem)]",
          // On a low stage a picker needs the column's width as well as the board's.
          arrangement !== "rail" && "low:static",
        )}
      >
        <div className="relative size-full">{board}</div>
        <div
          className={clsx(
            "pointer-events-none absolute inset-0 flex items-center gap-1 p-1 wide:p-2",
            arrangement === "roomy" && "low:items-start",
            isUpstairs ? "flex-col-reverse" : "flex-col",
          )}
        >
          {picker}
          {isAlone && tray && (
            <section
              hidden={isPicking}
              aria-label={t("tray.title")}
              className="baize pointer-events-auto flex max-w-full items-center gap-x-2.5 gap-y-1 self-start rounded-lg border border-brass-dark p-1.5 text-[0.6875rem] sideways:flex-wrap sideways:justify-center wide:text-xs"
            >
              {tray}
            </section>
          )}
        </div>
      </div>
    </div>
  );
}

import clsx from "clsx";
import type { ReactNode } from "react";
import { useKitText } from "../../messages";
import { useText } from "../messages";
import { EmptyTray } from "./Tray";

interface StageProps {
  readonly board: ReactNode;
  readonly tray: ReactNode;
  readonly picker: ReactNode;
  readonly hint: ReactNode;
  /** The plates, where the screen is large enough to stand them beside the board. */
  readonly seats: ReactNode;
  readonly isPhone: boolean;
  /** A picker is up, here or in the dock, and a phone has no room for the tray beside it. */
  readonly isPicking: boolean;
  /** A destination is being chosen, and the tray may lie on one. */
  readonly isMoving: boolean;
  /** The action is in the upper half of the house, so what lies over the board keeps to the lower. */
  readonly isUpstairs: boolean;
}

export function Stage({
  board,
  tray,
  picker,
  hint,
  seats,
  isPhone,
  isPicking,
  isMoving,
  isUpstairs,
}: StageProps): ReactNode {
  const t = useText();
  const kit = useKitText();
  return (
    <div className="relative flex size-full justify-center gap-3">
      {!isPhone && (
        <div className="flex max-w-[34rem] min-w-40 flex-1 flex-col gap-2 tv:max-w-[40rem]">
          {seats && (
            <div
              role="group"
              aria-label={kit("seats")}
              className="grid grid-cols-1 gap-1.5 [@container(height<36rem)_and_(width>=48rem)]:has-[>:nth-child(4)]:grid-cols-2"
            >
              {seats}
            </div>
          )}
          <section
            aria-label={t("tray.title")}
            className="baize min-h-0 flex-1 overflow-clip rounded-xl border outline -outline-offset-8 outline-brass/30 [container-type:size]"
          >
            <div className="flex size-full flex-wrap content-center items-center justify-center gap-x-[1.2em] gap-y-[0.6em] text-[length:max(min(5.3cqw,4.5cqh),min(3.2cqw,8.6cqh))]">
              {tray ?? <EmptyTray />}
            </div>
          </section>
          {hint}
        </div>
      )}
      <div
        data-deciding
        className="phone:flex-1 [@container(height>=36rem)]:relative wide:my-auto wide:aspect-24/25 wide:w-[min(96cqh,100cqw-11rem)] wide:rounded-md wide:shadow-piece wide:ring-2 wide:ring-brass-dark"
      >
        <div className="relative size-full">{board}</div>
        <div
          className={clsx(
            "pointer-events-none absolute inset-0 flex items-center gap-1 p-1 wide:p-2 wide:[@container(height<36rem)]:items-start",
            isUpstairs ? "flex-col-reverse" : "flex-col",
          )}
        >
          {picker}
          {isPhone && tray && (
            <section
              hidden={isPicking}
              aria-label={t("tray.title")}
              className={clsx(
                "baize flex max-w-full items-center gap-2.5 self-start rounded-lg border border-brass-dark p-1.5 text-[0.625rem]",
                isMoving ? "invisible transition-[visibility] delay-2500" : "pointer-events-auto",
              )}
            >
              {tray}
            </section>
          )}
        </div>
      </div>
    </div>
  );
}

import { turnOf, useTableRequest, type Playback, type Table } from "@parlour/client";
import { guestSeats, ownSeat } from "@parlour/table";
import { Button, IconButton } from "@parlour/ui";
import type { ReactNode } from "react";
import { useShowRefusal } from "../site/refusals";
import { usePlayText } from "./messages";

/** Lets a spectator look back through the game so far. It affects nobody else. */
export function Rewind({ playback }: { readonly playback: Playback }): ReactNode {
  const t = usePlayText();
  const { at, seek, goLive } = playback;
  const isLive = playback.phase !== "steppedBack";
  // While an event is on its way to the screen, the slider still rests at its end.
  const present = isLive ? at : playback.events.length;
  return (
    <div role="group" aria-label={t("rewind.title")} className="flex items-center gap-1">
      <IconButton
        icon="left"
        label={t("rewind.back")}
        aria-disabled={at <= 1}
        onClick={() => seek(at - 1)}
      />
      <input
        type="range"
        aria-label={t("rewind.moment")}
        aria-valuetext={t("rewind.position", { at, present })}
        min={1}
        max={present}
        value={at}
        onChange={(event) => seek(event.target.valueAsNumber)}
        className="h-touch w-0 min-w-touch flex-1 cursor-pointer accent-brass"
      />
      <IconButton
        icon="right"
        label={t("rewind.forward")}
        aria-disabled={isLive}
        onClick={isLive ? undefined : () => seek(at + 1)}
      />
      <Button
        variant={isLive ? "secondary" : "primary"}
        aria-pressed={isLive}
        onClick={goLive}
        className="px-3! text-sm"
      >
        {isLive && <span className="size-2 animate-breathe rounded-full bg-alarm" />}
        {t("rewind.live")}
        {!isLive && <span className="tabular-nums">+{present - at}</span>}
      </Button>
    </div>
  );
}

/** Only a player who is alone with bots may skip. */
export function maySkip({ view }: Table): boolean {
  const isRunning = view.status === "playing" && !view.paused;
  return isRunning && ownSeat(view) !== undefined && guestSeats(view).length === 1;
}

interface SkipButtonProps {
  readonly table: Table;
  readonly playback: Playback;
}

export function SkipButton({ table, playback }: SkipButtonProps): ReactNode {
  const t = usePlayText();
  const ask = useTableRequest();
  const showRefusal = useShowRefusal();
  const { isOwnTurn, isOut } = turnOf(table);
  const isSkipping = playback.phase === "skipping";
  const skip = (): void => {
    if (isOwnTurn || isSkipping) {
      playback.catchUp();
      return;
    }
    playback.skip();
    ask({ type: "skip" }).catch((error: unknown) => {
      playback.stopSkipping();
      showRefusal(error);
    });
  };
  return (
    <Button
      variant="quiet"
      icon="forward"
      aria-disabled={(isOwnTurn && playback.isAtPresent) || isSkipping}
      onClick={skip}
      className="shrink-0 text-sm phone:px-0"
    >
      <span className="phone:sr-only">{t(isOut ? "skipToEnd" : "skip")}</span>
    </Button>
  );
}

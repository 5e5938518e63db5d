import { Button, IconButton } from "@parlour/ui";
import type { ReactNode } from "react";
import { usePlayText } from "./messages";

interface RewindProps {
  /** Where the spectator has stepped back to, if they have. */
  readonly past: number | undefined;
  readonly present: number;
  readonly onSeek: (past: number | undefined) => void;
}

/** Lets a spectator look back through the game so far. It affects nobody else. */
export function Rewind({ past, present, onSeek }: RewindProps): ReactNode {
  const t = usePlayText();
  const at = past ?? present;
  const seek = (to: number): void => onSeek(to >= present ? undefined : Math.max(1, to));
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
        aria-disabled={past === undefined}
        onClick={() => seek(at + 1)}
      />
      <Button
        variant={past === undefined ? "secondary" : "primary"}
        aria-pressed={past === undefined}
        onClick={() => onSeek(undefined)}
        className="px-3! text-sm"
      >
        {past === undefined && <span className="size-2 animate-breathe rounded-full bg-alarm" />}
        {t("rewind.live")}
        {past !== undefined && <span className="tabular-nums">+{present - past}</span>}
      </Button>
    </div>
  );
}

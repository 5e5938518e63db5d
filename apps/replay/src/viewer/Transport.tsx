import { Button, IconButton, useLayout, type GameReplay, type IconName } from "@parlour/ui";
import type { ReactNode } from "react";
import { useText } from "../messages";
import { MarksLegend, Scrubber } from "./Scrubber";
import { turnAt, type Stops } from "./stops";
import { SPEEDS, type Playback } from "./usePlayback";

interface TransportProps {
  readonly playback: Playback;
  readonly stops: Stops;
  readonly game: GameReplay;
}

/** Play, step and scrub: a bar under a wide table, and two rows under the prompt on a phone. */
export function Transport({ playback, stops, game }: TransportProps): ReactNode {
  const t = useText();
  const layout = useLayout();
  const { at, end, isPlaying, speed } = playback;
  const turn = turnAt(stops, at);
  // Never `disabled`, which would drop the focus of someone stepping to either end by keyboard.
  const step = (icon: IconName, label: string, isSpent: boolean, go: () => void): ReactNode => (
    <IconButton icon={icon} label={label} aria-disabled={isSpent} onClick={go} />
  );
  const speedButton = (
    <Button
      variant="quiet"
      aria-label={t("transport.speedNow", { speed })}
      title={t("transport.speed")}
      onClick={() => playback.setSpeed(SPEEDS.find((next) => next > speed) ?? SPEEDS[0])}
      className="w-touch shrink-0 px-0! text-sm tabular-nums"
    >
      {t("transport.times", { speed })}
    </Button>
  );
  const hasEnds = layout !== "sideways";
  const buttons = (
    <div className="flex items-center justify-between wide:gap-0.5">
      {hasEnds && step("first", t("transport.start"), at === 0, () => playback.seek(0))}
      {step("rewind", t("transport.turnBack"), at === 0, () => playback.stepTurn(-1))}
      {step("left", t("transport.back"), at === 0, () => playback.stepEvent(-1))}
      <IconButton
        variant="primary"
        icon={isPlaying ? "pause" : "play"}
        label={t(isPlaying ? "transport.pause" : "transport.play")}
        onClick={playback.toggle}
        className="rounded-full!"
      />
      {step("right", t("transport.forward"), at === end, () => playback.stepEvent(1))}
      {step("forward", t("transport.turnForward"), at === end, () => playback.stepTurn(1))}
      {hasEnds && step("last", t("transport.end"), at === end, () => playback.seek(end))}
    </div>
  );

  if (layout !== "wide") {
    return (
      // Above the prompt on its side, or a longer prompt would move the buttons from under a finger.
      <div role="group" aria-label={t("transport.title")} className="sideways:order-first">
        <div className="flex items-center gap-2">
          <p aria-hidden className="w-touch shrink-0 text-center text-xs leading-tight text-muted">
            {t("transport.turn")}{" "}
            <span className="block text-sm leading-tight font-medium text-text tabular-nums">
              {turn || "–"}
            </span>
          </p>
          <Scrubber playback={playback} stops={stops} className="flex-1" />
          {speedButton}
        </div>
        {buttons}
      </div>
    );
  }
  return (
    <div
      role="group"
      aria-label={t("transport.title")}
      className="panel mx-3 mb-3 flex shrink-0 items-center gap-2 py-1 pr-7 pl-2"
    >
      {buttons}
      {speedButton}
      <div className="ml-3 min-w-0 flex-1">
        <Scrubber playback={playback} stops={stops} />
        <div className="-mt-1.5 flex justify-between text-xs text-muted tabular-nums">
          <p aria-hidden>{t("transport.position", { at, end, turn })}</p>
          <MarksLegend game={game} />
        </div>
      </div>
    </div>
  );
}

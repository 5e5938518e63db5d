import { useLocale, type GameReplay } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { useText } from "../messages";
import { MomentSlider } from "@parlour/ui/plot";
import { turnAt, type Stops } from "./stops";
import type { Playback } from "./usePlayback";

/** Marks of one kind that are closer than this share of the track would only cover each other. */
const SLOTS = 200;

interface MarksProps {
  readonly landmarks: Stops["landmarks"];
  readonly end: number;
  /** How many of the spoilers have been reached, and so may be marked. */
  readonly spoilers: number;
}

const Marks = memo(function Marks({ landmarks, end, spoilers }: MarksProps): ReactNode {
  const shown = [
    ...landmarks.filter(({ kind }) => !kind.isSpoiler),
    ...landmarks.filter(({ kind }) => kind.isSpoiler).slice(0, spoilers),
  ];
  const slots = new Map(shown.map((m) => [`${m.kind.id}${Math.round((SLOTS * m.at) / end)}`, m]));
  return (
    <svg aria-hidden className="absolute top-1 h-4 w-full overflow-visible will-change-transform">
      {Array.from(slots, ([slot, { at, kind }]) => (
        <svg key={slot} x={`${(100 * at) / end}%`} y={8} overflow="visible" data-landmark={kind.id}>
          <path d={kind.shape} className={kind.colour} />
        </svg>
      ))}
    </svg>
  );
});

interface ScrubberProps {
  readonly playback: Playback;
  readonly stops: Stops;
  readonly className?: string;
}

export function Scrubber({ playback, stops, className }: ScrubberProps): ReactNode {
  const t = useText();
  const { at, end, horizon, seek } = playback;
  const { landmarks } = stops;
  const reached = landmarks.filter((mark) => mark.kind.isSpoiler && mark.at <= horizon);
  const width = `${(100 * at) / end}%`;
  return (
    <MomentSlider
      label={t("transport.moment")}
      valueText={t("transport.position", { at, end, turn: turnAt(stops, at) })}
      at={at}
      end={end}
      onSeek={seek}
      className={clsx("h-touch", className)}
    >
      <Marks landmarks={landmarks} end={end} spoilers={reached.length} />
      <div className="absolute inset-x-0 top-6 h-1.5 rounded-full bg-house-600 forced-colors:outline">
        <div className="brass h-full rounded-full" style={{ width }} />
        <div
          className="brass absolute -top-1 size-3.5 -translate-x-1/2 rotate-45 border border-house-950 shadow-piece"
          style={{ left: width }}
        />
      </div>
    </MomentSlider>
  );
}

/** What the marks on this game's scrubber stand for. */
export function MarksLegend({ game }: { readonly game: GameReplay }): ReactNode {
  const words = game.words[useLocale()];
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1">
      {game.landmarks.map((kind) => (
        <li key={kind.id} className="flex items-center gap-1">
          <svg aria-hidden viewBox="-7 -7 14 14" className="size-3.5">
            <path d={kind.shape} className={kind.colour} />
          </svg>
          {words.landmarks[kind.id]}
        </li>
      ))}
    </ul>
  );
}

import type { Landmark } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { useText } from "../messages";
import { MomentSlider } from "./MomentSlider";
import { turnAt, type Stops } from "./stops";
import type { Playback } from "./usePlayback";

/** Each has a shape of its own, so that its colour is only a second sign. */
const MARKS: Readonly<Record<Landmark, { shape: string; colour: string }>> = {
  round: { shape: "M-1-7h2v14h-2z", colour: "fill-ivory" },
  suggestion: { shape: "M0-.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z", colour: "fill-blue-light" },
  merge: { shape: "M0-3l3.5 4.5L0 6l-3.5-4.5z", colour: "fill-orange-light" },
  accusation: { shape: "M-6-5H6L0 6z", colour: "fill-alarm" },
};

/** Marks of one kind that are closer than this share of the track would only cover each other. */
const SLOTS = 200;

interface MarksProps {
  readonly landmarks: Stops["landmarks"];
  readonly end: number;
  /** An accusation still to come would say how the game goes, so only this many are marked. */
  readonly accusations: number;
}

const Marks = memo(function Marks({ landmarks, end, accusations }: MarksProps): ReactNode {
  const isAccusation = ({ kind }: { kind: Landmark }): boolean => kind === "accusation";
  const shown = [
    ...landmarks.filter((mark) => !isAccusation(mark)),
    ...landmarks.filter(isAccusation).slice(0, accusations),
  ];
  const slots = new Map(shown.map((m) => [`${m.kind}${Math.round((SLOTS * m.at) / end)}`, m]));
  return (
    <svg aria-hidden className="absolute top-1 h-4 w-full overflow-visible will-change-transform">
      {Array.from(slots, ([slot, { at, kind }]) => (
        <svg key={slot} x={`${(100 * at) / end}%`} y={8} overflow="visible" data-landmark={kind}>
          <path d={MARKS[kind].shape} className={MARKS[kind].colour} />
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
  const reached = landmarks.filter((mark) => mark.kind === "accusation" && mark.at <= horizon);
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
      <Marks landmarks={landmarks} end={end} accusations={reached.length} />
      <div className="absolute inset-x-0 top-6 h-1.5 rounded-full bg-house-600">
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
export function MarksLegend({ kinds }: { readonly kinds: readonly Landmark[] }): ReactNode {
  const t = useText();
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1">
      {kinds.map((kind) => (
        <li key={kind} className="flex items-center gap-1">
          <svg aria-hidden viewBox="-7 -7 14 14" className="size-3.5">
            <path d={MARKS[kind].shape} className={MARKS[kind].colour} />
          </svg>
          {t(`landmark.${kind}`)}
        </li>
      ))}
    </ul>
  );
}

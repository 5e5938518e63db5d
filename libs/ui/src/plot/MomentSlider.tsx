import clsx from "clsx";
import type { PointerEvent, ReactNode } from "react";

interface MomentSliderProps {
  readonly label: string;
  /** The moment in words, for screen readers. */
  readonly valueText: string;
  readonly at: number;
  readonly end: number;
  readonly onSeek: (at: number) => void;
  /** The moment under a mouse, and `undefined` once it has left. */
  readonly onHover?: (at: number | undefined) => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Any picture whose width is the game's length, made into a slider. */
export function MomentSlider(props: MomentSliderProps): ReactNode {
  const { label, valueText, at, end, onSeek, onHover, className, children } = props;
  const momentUnder = ({ currentTarget, clientX }: PointerEvent): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.round(end * Math.max(0, Math.min(1, (clientX - left) / width)));
  };
  return (
    // A browser's own slider is for keys and screen readers: on iOS only its thumb takes a touch.
    <div
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        // A finger may be about to scroll, and is then cancelled before it moves or lifts.
        if (event.pointerType !== "touch") onSeek(momentUnder(event));
      }}
      onPointerMove={(event) => {
        const isHeld = event.currentTarget.hasPointerCapture(event.pointerId);
        if (isHeld && Math.abs(event.movementX) > Math.abs(event.movementY)) {
          onSeek(momentUnder(event));
        }
        onHover?.(isHeld ? undefined : momentUnder(event));
      }}
      onPointerUp={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) onSeek(momentUnder(event));
      }}
      onPointerLeave={() => onHover?.(undefined)}
      className={clsx(
        "relative cursor-pointer contain-layout contain-size touch-pan-y select-none",
        className,
      )}
    >
      {children}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={valueText}
        min={0}
        max={end}
        value={at}
        onChange={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
        className="peer absolute inset-0 size-full cursor-pointer opacity-0 pointer-events-none"
      />
      <div className="pointer-events-none absolute -inset-x-1 inset-y-0 rounded-md outline-text peer-focus-visible:outline-2" />
    </div>
  );
}

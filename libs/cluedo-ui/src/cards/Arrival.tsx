import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from "react";

const TURNED = "perspective(30rem) rotateY";

const WAYS = {
  tumble: {
    duration: 650,
    frames: [
      { transform: "translate(-160%, -70%) rotate(-560deg) scale(1.3)", opacity: 0 },
      { transform: "translate(-45%, 12%) rotate(-200deg)", opacity: 1, offset: 0.45 },
      { transform: "translate(-12%, -18%) rotate(-50deg) scale(1.1)", offset: 0.72 },
      { transform: "none" },
    ],
  },
  flip: {
    duration: 450,
    frames: [{ transform: `${TURNED}(90deg) scale(1.15)` }, { transform: `${TURNED}(0)` }],
  },
  deal: {
    duration: 450,
    frames: [
      { transform: "translateY(-120%) rotate(-14deg)", opacity: 0 },
      { transform: "none", opacity: 1 },
    ],
  },
  rise: {
    duration: 700,
    frames: [
      { transform: "translateY(55%) scale(.5)", opacity: 0 },
      { transform: "none", opacity: 1 },
    ],
  },
  stamp: {
    duration: 260,
    frames: [
      { transform: "scale(2)", opacity: 0 },
      { transform: "none", opacity: 1 },
    ],
  },
  away: {
    duration: 600,
    frames: [
      { transform: "none", opacity: 1 },
      { opacity: 1, offset: 0.75 },
      { transform: "translateY(330%) rotate(100deg)", opacity: 0 },
    ],
  },
} satisfies Record<string, { duration: number; frames: Keyframe[] }>;

interface ArrivalProps {
  readonly how: keyof typeof WAYS;
  /** Read once, on mounting: what was already on the table does not arrive again. */
  readonly play: boolean;
  readonly delay?: number;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Something being put on the table. */
export function Arrival({ how, play, delay = 0, className, children }: ArrivalProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const arrive = useEffectEvent(() => {
    const { frames, duration } = WAYS[how];
    if (play)
      ref.current?.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" });
  });
  useLayoutEffect(() => arrive(), []);
  return (
    <div ref={ref} className={className}>
      {children}
    </div>
  );
}

import { useEffect, useState, type ReactNode } from "react";
import { COUNTING } from "./motion";

interface CountUpProps {
  readonly from: number;
  readonly to: number;
}

/** Runs from one number to another, once, from when it is mounted. */
export function CountUp({ from, to }: CountUpProps): ReactNode {
  const [shown, setShown] = useState(from);
  useEffect(() => {
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const share = Math.min(1, (performance.now() - start) / COUNTING);
      setShown(Math.round(from + (to - from) * share));
      if (share < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [from, to]);
  return shown;
}

import clsx from "clsx";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";

const GAP_PX = 6;

const listeners = new Set<(text: string, isGood: boolean) => void>();

/** Shows and announces one passing line, such as why a choice is not allowed. */
export function say(text: string, { isGood = false } = {}): void {
  for (const listener of listeners) listener(text, isGood);
}

/** Moves the line down past whatever is marked `data-uncovered`, which may come and go meanwhile. */
function keepClear(line: HTMLElement): () => void {
  let frame = 0;
  const place = (): void => {
    let top = line.offsetTop;
    for (const element of document.querySelectorAll("[data-uncovered]")) {
      const box = element.getBoundingClientRect();
      if (box.top < top + line.offsetHeight && box.bottom > top) top = box.bottom + GAP_PX;
    }
    line.style.translate = `0 ${top - line.offsetTop}px`;
    frame = requestAnimationFrame(place);
  };
  place();
  return () => cancelAnimationFrame(frame);
}

export function MessageLine(): ReactNode {
  // The serial makes a repeated line appear, and be read out, afresh.
  const [line, setLine] = useState({ text: "", isGood: false, serial: 0 });
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (line.text && region.current ? keepClear(region.current) : undefined),
    [line],
  );
  useEffect(() => {
    const show = (text: string, isGood: boolean): void =>
      setLine(({ serial }) => ({ text, isGood, serial: serial + 1 }));
    listeners.add(show);
    return () => void listeners.delete(show);
  }, []);
  useEffect(() => {
    if (!line.text) return;
    const clear = (): void => setLine({ ...line, text: "" });
    const timer = setTimeout(clear, 2500 + 40 * line.text.length);
    // By the next touch the player has moved on, and the line may no longer be true.
    addEventListener("pointerdown", clear);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", clear);
    };
  }, [line]);
  return (
    <div
      ref={region}
      aria-live="assertive"
      className="pointer-events-none fixed inset-x-2 top-1.5 z-50 flex justify-center wide:top-16"
    >
      {line.text && (
        <p
          key={line.serial}
          className={clsx(
            "paper max-w-xl animate-rise rounded-lg border-l-4 px-4 py-2 text-sm leading-snug font-medium wrap-anywhere shadow-lifted forced-colors:outline wide:text-base",
            line.isGood ? "border-good" : "border-oxblood",
          )}
        >
          {line.text}
        </p>
      )}
    </div>
  );
}

import { useEffect, useState, type ReactNode } from "react";

const listeners = new Set<(text: string) => void>();

/** Shows and announces one passing line, such as why a choice is not allowed. */
export function say(text: string): void {
  for (const listener of listeners) listener(text);
}

export function MessageLine(): ReactNode {
  // The serial makes a repeated line appear, and be read out, afresh.
  const [line, setLine] = useState({ text: "", serial: 0 });
  useEffect(() => {
    const show = (text: string): void => setLine(({ serial }) => ({ text, serial: serial + 1 }));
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
      aria-live="assertive"
      className="pointer-events-none fixed inset-x-2 top-1.5 z-50 flex justify-center wide:top-16"
    >
      {line.text && (
        <p
          key={line.serial}
          className="paper max-w-xl animate-rise rounded-lg border-l-4 border-oxblood px-4 py-2 text-sm leading-snug font-medium wrap-anywhere shadow-lifted forced-colors:outline wide:text-base"
        >
          {line.text}
        </p>
      )}
    </div>
  );
}

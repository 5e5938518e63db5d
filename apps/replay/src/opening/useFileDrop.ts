import { useEffect, useEffectEvent, useState } from "react";

/** Takes a file dropped anywhere on the page. Says whether one is being held over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  // The page hears of every element entered and left, so it counts them.
  const [depth, setDepth] = useState(0);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: `drag${"enter" | "over" | "leave"}` | "drop", act?: (file?: File) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          act?.(event.dataTransfer.files[0]);
        },
        { signal: listening.signal },
      );
    on("dragenter", () => setDepth((now) => now + 1));
    on("dragleave", () => setDepth((now) => Math.max(0, now - 1)));
    on("dragover");
    on("drop", (file) => {
      setDepth(0);
      if (file) take(file);
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}

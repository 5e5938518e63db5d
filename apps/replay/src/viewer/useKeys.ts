import { useEffect, useEffectEvent, useRef } from "react";
import type { Playback } from "./usePlayback";

/** Controls that have their own use for every one of our keys. */
const KEEPS_KEYS = "input:not([type=range]), select, textarea, [data-menu], [role=dialog]";
const KEEPS_SPACE = "button, summary";
/** Here the up and down keys scroll. The move list follows the moment by itself. */
const KEEPS_VERTICAL = "section, [role=tabpanel]";

function actionFor({ key, shiftKey, repeat }: KeyboardEvent, target: Element, playback: Playback) {
  const step = shiftKey ? playback.stepTurn : playback.stepEvent;
  const isSlider = target.matches("[type=range]");
  const scrolls = !isSlider && target.closest(KEEPS_VERTICAL) && !target.closest("[role=log]");
  switch (key) {
    case "ArrowLeft":
      return () => step(-1);
    case "ArrowRight":
      return () => step(1);
    case "ArrowUp":
      return scrolls ? undefined : () => playback.stepTurn(isSlider ? 1 : -1);
    case "ArrowDown":
      return scrolls ? undefined : () => playback.stepTurn(isSlider ? -1 : 1);
    case "Home":
      return () => playback.seek(0);
    case "End":
      return () => playback.seek(playback.end);
    case " ":
      return () => !repeat && playback.toggle();
    default:
      return undefined;
  }
}

/** The arrows, space, Home and End, wherever the focus has no use of its own for them. */
export function useKeys(playback: Playback): void {
  // A button has the focus after a click too, but then the space bar is not meant for it.
  const wasClicked = useRef(false);
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (event.key === "Tab" || event.key === "Enter") wasClicked.current = false;
    if (altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (!(target instanceof Element) || target.closest(KEEPS_KEYS)) return;
    if (event.key === " " && target.closest(KEEPS_SPACE) && !wasClicked.current) return;
    const action = actionFor(event, target, playback);
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", press, { signal });
    addEventListener("pointerdown", () => (wasClicked.current = true), { signal });
    return () => listening.abort();
  }, []);
}

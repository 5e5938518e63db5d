import type { SyntheticEvent } from "react";
import { flushSync } from "react-dom";
import { isTouchScreen } from "./media";

/** No frame comes to a page that is hidden just after a tap, and the tap must still count. */
const LONGEST_WAIT_MS = 250;
const NEXT_INPUT = ["pointerdown", "keydown"] as const;

/** A click that a key or a script made counts no presses. */
function isByFinger({ nativeEvent }: SyntheticEvent): boolean {
  return isTouchScreen() && nativeEvent instanceof UIEvent && nativeEvent.detail > 0;
}

/**
 * Shows a tapped control as pressed, and does the tap's work once that is painted: a slow phone
 * needs several frames to redraw a table. Any further input finds the work done. Not for what a
 * browser allows only during a gesture, such as copying or sharing.
 */
export function answerTap(event: SyntheticEvent, control: Element, work: () => void): void {
  if (!isByFinger(event)) {
    work();
    return;
  }
  const waiting = new AbortController();
  const finish = (): void => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    control.removeAttribute("data-pressed");
    flushSync(work);
  };
  control.setAttribute("data-pressed", "");
  requestAnimationFrame(() => setTimeout(finish));
  setTimeout(finish, LONGEST_WAIT_MS);
  for (const input of NEXT_INPUT) {
    addEventListener(input, finish, { capture: true, signal: waiting.signal });
  }
}

/** A control's handler that answers the tap first. */
export function onTap(work: () => void): (event: SyntheticEvent) => void {
  return (event) => answerTap(event, event.currentTarget, work);
}

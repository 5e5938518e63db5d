import type { SyntheticEvent } from "react";
import { flushSync } from "react-dom";
import { isTouchScreen } from "./media";

/** No frame comes to a page that is hidden just after a tap, and the tap must still count. */
const LONGEST_WAIT_MS = 250;
const DOUBLE_TAP_MS = 400;
const NEXT_INPUT = ["pointerdown", "keydown"] as const;

let lastClicked: WeakRef<Element> | undefined;

/** The second half of a double click, on a control that the first half brought under the mouse. */
function isStray({ detail }: MouseEvent, control: Element): boolean {
  const isNew = lastClicked?.deref() !== control;
  if (detail < 2) lastClicked = new WeakRef(control);
  return detail >= 2 && isNew;
}

/** Catches the second half of a double tap, which not every browser counts as such. */
function shield({ clientX, clientY }: MouseEvent): void {
  const cover = document.createElement("div");
  cover.className = "fixed z-50 size-16 -translate-1/2 touch-none";
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  // Or the touch would take the focus from the next decision.
  cover.addEventListener("mousedown", (press) => press.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/**
 * Shows a tapped control as pressed, and does the tap's work once that is painted: a slow phone
 * needs several frames to redraw a table. Any further input finds the work done. Not for what a
 * browser allows only during a gesture, such as copying or sharing.
 *
 * A double tap or click never presses the control that takes this one's place: moves are final.
 */
export function answerTap(event: SyntheticEvent, control: Element, work: () => void): void {
  const click = event.nativeEvent;
  // A click that a key or a script made counts no presses.
  const isPointed = click instanceof MouseEvent && click.detail > 0;
  if (!isPointed || !isTouchScreen()) {
    if (!isPointed || !isStray(click, control)) work();
    return;
  }
  const waiting = new AbortController();
  const finish = (): void => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    control.removeAttribute("data-pressed");
    flushSync(work);
    if (!control.isConnected) shield(click);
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

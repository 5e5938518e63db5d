import { flushSync } from "react-dom";
import { isTouchScreen } from "../browser/media";

/** No frame comes to a page that is hidden just after a tap, and the tap must still count. */
const LONGEST_WAIT_MS = 250;

let waiting: (() => void) | undefined;

/** Does the work of a tap that is still waiting for its frame, so that inputs keep their order. */
export function finishTap(): void {
  waiting?.();
}

/**
 * Shows a tapped control as pressed, and lets its click through once that is painted: a slow phone
 * needs several frames to redraw a table.
 */
export function showTapFirst(click: MouseEvent, target: Element): void {
  // A click that a key made counts no presses, and the one sent from here is not trusted.
  if (!click.isTrusted || click.detail === 0 || !isTouchScreen()) return;
  const control = target.closest("button, a, input, [role=button]");
  if (!control) return;
  click.preventDefault();
  click.stopPropagation();
  const finish = (): void => {
    if (waiting !== finish) return;
    waiting = undefined;
    control.removeAttribute("data-pressed");
    flushSync(() => control.dispatchEvent(new MouseEvent("click", click)));
  };
  finishTap();
  waiting = finish;
  control.setAttribute("data-pressed", "");
  requestAnimationFrame(() => setTimeout(finish));
  setTimeout(finish, LONGEST_WAIT_MS);
}

// The guard, joined to the page. A control opts in with a mark:
//   data-guarded   a press counts only once the control is ready. While "false", it is only watched
//   data-meaning   what a press would do, where the control's label or text does not tell
//   data-dragged   around a control, while the player's own fingers move it
// The guard itself sets `data-ready`.
import { Guard } from "./guard";
import { animationsAround, sightingOf } from "./sighting";

const WATCHED = "[data-guarded]";
const PRESSING_KEYS = ["Enter", " "];
/** What can move a control with no change to the document. */
const STIRRINGS = ["scroll", "resize", "toggle", "focusin"];

const guard = new Guard<Element>();
let pressedElement = (): Element | null => null;

function controlUnderPress(): Element | undefined {
  return pressedElement()?.closest(WATCHED) ?? undefined;
}

/** Shows the guard the page as it is now. True while any control has yet to come to rest. */
function look(): boolean {
  const now = performance.now();
  const controls = [...document.querySelectorAll(WATCHED)];
  guard.see(new Map(controls.map((control) => [control, sightingOf(control)])), now);
  if (controls.length === 0) return false;
  guard.seeUnderPress(controlUnderPress, now);
  const isStirred = animationsAround(controls).length > 0;
  const marks = controls.map((each) =>
    each.toggleAttribute("data-ready", guard.isReady(each, now)),
  );
  return isStirred || marks.includes(false);
}

function startPress({ timeStamp }: Event, find: () => Element | null): void {
  look();
  pressedElement = find;
  guard.startPress(controlUnderPress(), timeStamp);
}

function onKeyDown(event: KeyboardEvent): void {
  if (!PRESSING_KEYS.includes(event.key)) guard.forgetPress();
  else if (event.repeat) guard.repeatPress(event.timeStamp);
  else startPress(event, () => document.activeElement);
}

function onClick(click: MouseEvent): void {
  const { target } = click;
  if (!(target instanceof Element)) return;
  const control = target.closest("[data-guarded=true]");
  if (!control) return;
  look();
  if (guard.takesClick(control, click.timeStamp)) return;
  click.preventDefault();
  click.stopPropagation();
  for (const animation of animationsAround([control])) animation.finish();
}

/** For a drop, which makes no click: whether the guarded control at this point is ready. */
export function isReadyAt(x: number, y: number): boolean {
  look();
  const control = document.elementFromPoint(x, y)?.closest(WATCHED);
  return control ? guard.isReady(control, performance.now()) : false;
}

/** Guards the whole page, until the function that it gives is called. */
export function guardPage(): () => void {
  let frame: number | undefined;
  // Frames are asked for only after a change, and until all is at rest: an idle page does nothing.
  const wake = (): void => {
    frame ??= requestAnimationFrame(() => {
      frame = undefined;
      if (look()) wake();
    });
  };
  const changes = new MutationObserver(wake);
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });

  const listening = new AbortController();
  const first = { capture: true, signal: listening.signal };
  const onPointerDown = (event: PointerEvent): void =>
    startPress(event, () => document.elementFromPoint(event.clientX, event.clientY));
  const onLift = ({ timeStamp }: Event): void => guard.continuePress(timeStamp);
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointerup", onLift, first);
  addEventListener("pointercancel", () => guard.forgetPress(), first);
  addEventListener("keydown", onKeyDown, first);
  addEventListener("keyup", onLift, first);
  addEventListener("click", onClick, first);
  for (const type of STIRRINGS) addEventListener(type, wake, first);
  document.fonts.addEventListener("loadingdone", wake, first);
  wake();

  return () => {
    listening.abort();
    changes.disconnect();
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}

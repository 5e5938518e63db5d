/** How long a control must have been in place, and still, for a player to have seen it. */
export const SETTLE_MS = 300;
/** A control may travel this far and count as still: one that lifts under the mouse does. */
const SLACK_PX = 8;
/** A click comes this soon after its finger or key. A later one is a screen reader's own. */
const CLICK_MS = 500;

/** A control as it is in one frame. */
export interface Sighting {
  /** What a press on it would do. */
  readonly meaning: string;
  /** Its edges on the screen. */
  readonly box: Readonly<Record<"left" | "top" | "right" | "bottom", number>>;
  /** How far the page, and all else around the control, is scrolled. */
  readonly scroll: { readonly x: number; readonly y: number };
  readonly pageHeight: number;
  /** The player's own fingers are moving it. */
  readonly isDragged: boolean;
}

interface Seen {
  readonly sighting: Sighting;
  /** How far it has gone since it last stopped, or last counted as moved. */
  readonly drift: number;
  since: number;
}

interface Press<Control> {
  readonly start: number;
  /** When the finger or the key was last heard from. */
  latest: number;
  /** The control under the finger, or with the key's focus. */
  under: Control | undefined;
}

/** How far a control moved on the screen, other than by the player's own scrolling or dragging. */
function travel(from: Sighting, to: Sighting): number {
  const distance = (x: number, y: number): number =>
    Math.max(
      Math.abs(to.box.left - from.box.left + x),
      Math.abs(to.box.right - from.box.right + x),
      Math.abs(to.box.top - from.box.top + y),
      Math.abs(to.box.bottom - from.box.bottom + y),
    );
  if (to.isDragged) return 0;
  // A page that gets shorter scrolls by itself.
  if (to.pageHeight < from.pageHeight) return distance(0, 0);
  const inPage = distance(to.scroll.x - from.scroll.x, to.scroll.y - from.scroll.y);
  return Math.min(distance(0, 0), inPage);
}

/** Decides whether the player had seen a control before pressing it. Times are in milliseconds. */
export class Guard<Control> {
  private seen = new Map<Control, Seen>();
  private press: Press<Control> | undefined;

  /** Takes in every guarded control that is on the page now. */
  see(sightings: ReadonlyMap<Control, Sighting>, now: number): void {
    const before = this.seen;
    this.seen = new Map();
    for (const [control, sighting] of sightings) {
      const old = before.get(control);
      const step = old ? travel(old.sighting, sighting) : 0;
      const drift = old && step > 0 ? old.drift + step : 0;
      const isSame = old?.sighting.meaning === sighting.meaning && drift <= SLACK_PX;
      this.seen.set(
        control,
        isSame ? { sighting, drift, since: old.since } : { sighting, drift: 0, since: now },
      );
    }
  }

  /**
   * Just after a press, a control can come under the finger without moving: a dialog over it
   * closes, or the focus jumps to it. That counts as appearing.
   */
  seeUnderPress(find: () => Control | undefined, now: number): void {
    const { press } = this;
    if (!press || now - press.latest >= SETTLE_MS) return;
    const control = find();
    if (control === undefined || control === press.under) return;
    press.under = control;
    const seen = this.seen.get(control);
    if (seen) seen.since = now;
  }

  startPress(under: Control | undefined, now: number): void {
    this.press = { start: now, latest: now, under };
  }

  /** The finger or the key is lifted. */
  continuePress(now: number): void {
    if (this.press) this.press.latest = now;
  }

  /** A held key repeats. It may have gone down on the page before, ahead of every control here. */
  repeatPress(now: number): void {
    this.press = { start: -Infinity, under: undefined, ...this.press, latest: now };
  }

  /** The player has gone on to something else, such as scrolling or the Tab key. */
  forgetPress(): void {
    this.press = undefined;
  }

  isReady(control: Control, now: number): boolean {
    return now - (this.seen.get(control)?.since ?? Infinity) >= SETTLE_MS;
  }

  /** A click counts if its control was ready when the press began, and has not changed since. */
  takesClick(control: Control, now: number): boolean {
    const { press } = this;
    return this.isReady(control, press && now - press.latest < CLICK_MS ? press.start : now);
  }
}

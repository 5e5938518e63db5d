import { setTimeout as sleep } from "node:timers/promises";
import type { Locator } from "@playwright/test";

/** A quick finger's time on the glass. Playwright's own tap lands and lifts in one instant. */
const HOLD_MS = 60;

/** Milliseconds from the finger's lifting. */
export interface TapTimes {
  /** To the end of the first frame painted after the page changed. */
  readonly answered: number;
  /** To that frame's showing, by Chromium's Event Timing: in steps of 8, and never under 16. */
  readonly presented: number;
  /** To the end of the first frame painted after the tap's work. */
  readonly done: number;
}

// As text, since tsx would wrap its named functions in a call that the page does not know.
const STOPWATCH = `({ times: (async () => {
  const next = (type) => new Promise((go) => addEventListener(type, go, { once: true, capture: true }));
  const change = () => new Promise((go) => {
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((_, observer) => go(observer.disconnect())).observe(document.body, everything);
  });
  const painted = async () => {
    await new Promise(requestAnimationFrame);
    return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  };
  const clicks = [];
  const timing = new PerformanceObserver((list) => clicks.push(...list.getEntriesByName("click")));
  timing.observe({ type: "event", durationThreshold: 16 });

  const { timeStamp } = await next("pointerup");
  // What changes before the click, as with the focus, is no answer to it.
  await next("click");
  // The page's guard hears the click first, and may have answered it already.
  if (!document.querySelector("[data-pressed]")) await change();
  const answered = await painted();
  let done = answered;
  if (document.querySelector("[data-pressed]")) {
    while (document.querySelector("[data-pressed]")) await change();
    done = await painted();
  }
  for (let frame = 0; frame < 30 && clicks.length === 0; frame++) await painted();
  timing.disconnect();
  const presented = Math.max(16, ...clicks.map(({ duration }) => duration));
  return { answered: answered - timeStamp, presented, done: done - timeStamp };
})() })`;

export async function timeTap(target: Locator): Promise<TapTimes> {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const middle = await page.waitForFunction(
    (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const point = { x: x + width / 2, y: y + height / 2 };
      return element.contains(document.elementFromPoint(point.x, point.y)) && point;
    },
    await target.elementHandle(),
  );
  const touchPoints = [await middle.jsonValue()].filter((point) => point !== false);
  const screen = await page.context().newCDPSession(page);
  const stopwatch = await page.evaluateHandle<{ times: Promise<TapTimes> }>(STOPWATCH);
  await Promise.all([
    screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }),
    sleep(HOLD_MS),
  ]);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return stopwatch.evaluate(({ times }) => times);
}

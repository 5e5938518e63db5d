import { setTimeout as sleep } from "node:timers/promises";
import type { Locator } from "@playwright/test";

/** A quick finger's time on the glass. Playwright's own tap lands and lifts in one instant. */
const HOLD_MS = 60;

/** The result is whole once the page has not changed for this long, and has nothing left to do. */
const QUIET_MS = 200;

/** Milliseconds from the finger's lifting. */
export interface TapTimes {
  /** To the end of the first frame painted after the page changed. */
  readonly answered: number;
  /** To that frame's showing, by Chromium's Event Timing: in steps of 8, and never under 16. */
  readonly presented: number;
  /** To the end of the frame that holds its whole result: the server's answer, and all that is drawn late. */
  readonly done: number;
}

// As text, since tsx would wrap its named functions in a call that the page does not know.
const STOPWATCH = `(result) => ({ times: (async () => {
  const next = (type) => new Promise((go) => addEventListener(type, go, { once: true, capture: true }));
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
  const frames = [];
  const changes = new MutationObserver((records) => {
    // The guard's own mark cannot be seen.
    if (records.some(({ attributeName }) => attributeName !== "data-ready")) frames.push(painted());
  });
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  let seen;
  do {
    seen = frames.length;
    await frames.at(-1);
    await new Promise((go) => requestIdleCallback(go));
    await new Promise((go) => setTimeout(go, ${QUIET_MS}));
  } while (seen === 0 || seen < frames.length || !document.querySelector(result));
  changes.disconnect();
  timing.disconnect();
  const presented = Math.max(16, ...clicks.map(({ duration }) => duration));
  return { answered: (await frames[0]) - timeStamp, presented, done: (await frames.at(-1)) - timeStamp };
})() })`;

/** `result` is a selector for what must appear, where that has to come from the server. */
export async function timeTap(target: Locator, result = "body"): Promise<TapTimes> {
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
  const stopwatch = await page.evaluateHandle<{ times: Promise<TapTimes> }>(
    `(${STOPWATCH})(${JSON.stringify(result)})`,
  );
  await Promise.all([
    screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }),
    sleep(HOLD_MS),
  ]);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return stopwatch.evaluate(({ times }) => times);
}

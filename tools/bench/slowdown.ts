import type { Page } from "@playwright/test";
import { timings } from "./timings";

/** The median time of a fixed piece of work on the page's main thread. */
async function workTime(page: Page): Promise<number> {
  const times: number[] = [];
  while (times.length < 9) {
    const took = await page.evaluate(() => {
      const began = performance.now();
      let hash = 1;
      for (let step = 0; step < 5_000_000; step++) hash = Math.imul(hash, 31) ^ step;
      return hash === 0 ? NaN : performance.now() - began;
    });
    times.push(took);
  }
  return timings(times).p50;
}

/** Asks Chromium to slow the page down, and gives the slowdown that a fixed loop really meets. */
export async function slowDown(page: Page, rate: number): Promise<number> {
  const unhindered = await workTime(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return (await workTime(page)) / unhindered;
}

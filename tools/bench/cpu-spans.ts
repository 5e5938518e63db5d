import type { Page } from "@playwright/test";

interface TraceEvent {
  readonly name: string;
  /** The wall clock, and the thread's own, in microseconds. */
  readonly ts: number;
  readonly tts: number;
}

/**
 * The main thread's CPU time, in milliseconds, between each pair of marks of one name that the
 * page makes during `work`. A busy machine disturbs it less than it does the wall clock.
 */
export async function cpuSpans(
  page: Page,
  work: () => Promise<void>,
): Promise<(label: string) => number[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser to trace.");
  await browser.startTracing(page, { categories: ["-*", "blink.user_timing"] });
  await work();
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return (label) =>
    trace.traceEvents
      .filter(({ name }) => name === label)
      .sort((a, b) => a.ts - b.ts)
      .flatMap(({ tts }, index, all) =>
        index % 2 === 1 ? (tts - (all[index - 1]?.tts ?? NaN)) / 1000 : [],
      );
}

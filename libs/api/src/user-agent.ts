import type { Agent } from "@parlour/store";

type Signs = readonly (readonly [name: string, sign: RegExp])[];

// In both lists the first that fits counts, as each also claims to be those after it.
const BROWSERS: Signs = [
  ["Edge", /\bEdg(e|A|iOS)?\//],
  ["Opera", /\bOP[RT]\//],
  ["Yandex", /\bYaBrowser\//],
  ["Samsung Internet", /\bSamsungBrowser\//],
  ["Firefox", /\b(Firefox|FxiOS)\//],
  ["Chrome", /(Chrome|CriOS)\//],
  ["Safari", /\bSafari\//],
];
const SYSTEMS: Signs = [
  ["iPhone", /\biPhone\b/],
  ["iPad", /\biPad\b/],
  ["Android", /\bAndroid\b/],
  ["ChromeOS", /\bCrOS\b/],
  ["Windows", /\bWindows\b/],
  ["Mac", /\bMacintosh\b/],
  ["Linux", /\bLinux\b/],
];

/** Enough for a guest to tell their devices apart. The header itself is never kept. */
export function agentOf(userAgent = ""): Agent {
  const among = (signs: Signs): string | null =>
    signs.find(([, sign]) => sign.test(userAgent))?.[0] ?? null;
  return { browser: among(BROWSERS), system: among(SYSTEMS) };
}

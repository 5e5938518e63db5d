import { test as base, expect, type BrowserContextOptions, type Page } from "@playwright/test";
import { waitForGuard } from "@parlour/tools/patience";
import { Parlour } from "./parlour";

/** Chromium reports each attempt to reach a server that a test has killed or cut off. */
const WHILE_CUT_OFF =
  /net::ERR_(CONNECTION_(REFUSED|RESET)|INTERNET_DISCONNECTED|SOCKET_NOT_CONNECTED|EMPTY_RESPONSE)/;

const WORKER_BLOCKED = "Service Worker registration blocked by Playwright";

interface Fixtures {
  seed: number;
  botPause: number;
  /** What the operator's flags set, such as `contact`. */
  site: object;
  /** Presses do not wait until a control is ready: for tests of the guard itself. */
  isHasty: boolean;
  /** Console messages that a test provokes on purpose. */
  expectedNoise: RegExp | undefined;
  parlour: Parlour;
  /** A page in a browser context of its own: a separate person. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Every test also holds each page to a clean console, and to asking no other host for anything. */
export const test = base.extend<Fixtures>({
  seed: [1, { option: true }],
  botPause: [0, { option: true }],
  site: [{}, { option: true }],
  isHasty: [false, { option: true }],
  expectedNoise: [undefined, { option: true }],

  parlour: async ({ seed, botPause, site }, use) => {
    const parlour = await Parlour.open({ seed, botPause, site });
    await use(parlour);
    await parlour.close();
  },

  visitor: async ({ browser, parlour, isHasty, expectedNoise }, use) => {
    const complaints: string[] = [];
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext({
        baseURL: parlour.url,
        reducedMotion: "reduce",
        // Or every context would fetch the whole of both sites.
        serviceWorkers: "block",
        ...options,
      });
      contexts.push(context);
      if (!isHasty) await waitForGuard(context);
      context.on("weberror", (error) => complaints.push(String(error.error().stack)));
      context.on("console", (message) => {
        const text = message.text();
        const isExpected =
          WHILE_CUT_OFF.test(text) || text === WORKER_BLOCKED || expectedNoise?.test(text);
        if (["error", "warning"].includes(message.type()) && !isExpected) complaints.push(text);
      });
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith("http") && hostname !== "127.0.0.1") complaints.push(request.url());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(complaints).toEqual([]);
  },
});

export { expect };

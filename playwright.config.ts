import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "@parlour/tools/chromium";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/setup.ts",
  fullyParallel: true,
  // One more than CI has cores, as a test spends some of its time waiting.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  // Generous, because tests wait for conditions: only a hang should ever meet these.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    serviceWorkers: "block",
    actionTimeout: 30_000,
    channel: findChromium() ? undefined : "chromium",
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS },
  },
});

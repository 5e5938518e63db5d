import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell comes first: it draws the same pages without a window's own costs.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** Keeps the browser from calling home, so that tests touch the loopback address alone. */
export const CHROMIUM_ARGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Where the set-up puts a launcher for a Chromium that it had to fetch. */
export const FETCHED_CHROMIUM = join(import.meta.dirname, "../../node_modules/.cache/chromium/run");

/** The full path of Chrome or Chromium, or `undefined`, which leaves Playwright to use its own. */
export function findChromium() {
  if (process.env.PARLOUR_CHROME) return process.env.PARLOUR_CHROME;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, MAC, FETCHED_CHROMIUM].find(isProgram);
}

// Writes the site's icons and link preview from the art: `npx tsx tools/art/render.ts`.
import { chromium } from "@playwright/test";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { renderToStaticMarkup } from "react-dom/server";
import { CHROMIUM_ARGS, findChromium } from "../setup/chromium.mjs";
import { ALERT_ICON, ICON, paddedIcon } from "./icons";
import { PREVIEW } from "./preview";

const PUBLIC = join(import.meta.dirname, "../../apps/web/public");
const FONT = "@fontsource-variable/playfair-display/files/playfair-display-latin-wght-normal.woff2";

const BITMAPS = [
  { file: "icon-192.png", picture: ICON, width: 192, height: 192 },
  { file: "icon-512.png", picture: ICON, width: 512, height: 512 },
  // A mask is sure to keep only the central circle, 80% wide.
  { file: "icon-maskable-512.png", picture: paddedIcon(70), width: 512, height: 512 },
  { file: "apple-touch-icon.png", picture: paddedIcon(96), width: 180, height: 180 },
  { file: "preview.png", picture: PREVIEW, width: 1200, height: 630 },
];

await mkdir(PUBLIC, { recursive: true });
await writeFile(join(PUBLIC, "icon.svg"), renderToStaticMarkup(ICON));
await writeFile(join(PUBLIC, "icon-alert.svg"), renderToStaticMarkup(ALERT_ICON));

const font = await readFile(new URL(import.meta.resolve(FONT)), "base64");
const style = `<style>
  @font-face { font-family: Playfair; font-weight: 400 900; src: url(data:font/woff2;base64,${font}) }
  body { margin: 0 }
</style>`;

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [...CHROMIUM_ARGS, "--disable-lcd-text"],
});
try {
  const page = await browser.newPage();
  for (const { file, picture, width, height } of BITMAPS) {
    await page.setViewportSize({ width, height });
    await page.setContent(style + renderToStaticMarkup(picture));
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: join(PUBLIC, file), omitBackground: true });
  }
} finally {
  await browser.close();
}

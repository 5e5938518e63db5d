import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";

const FOLDER = join(import.meta.dirname, "../../screenshots");
const SIZES = { wide: { width: 1440, height: 900 }, phone: { width: 360, height: 740 } } as const;
const LANGUAGES = ["ru", "en"] as const;

async function speak(page: Page, language: string): Promise<void> {
  await page.evaluate((language) => {
    localStorage.setItem("parlour.locale", JSON.stringify(language));
    dispatchEvent(new Event("storage"));
  }, language);
  await page.locator(`html[lang=${language}]`).waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready);
}

/**
 * Saves the page in both sizes and both languages, and the four side by side as `NAME.png`.
 * `onPhone` opens what a phone keeps behind a tab. The page is left wide and in English.
 */
export async function shoot(
  page: Page,
  name: string,
  onPhone?: () => Promise<void>,
): Promise<void> {
  await mkdir(join(FOLDER, "single"), { recursive: true });
  for (const size of ["phone", "wide"] as const) {
    await page.setViewportSize(SIZES[size]);
    if (size === "phone") await onPhone?.();
    for (const language of LANGUAGES) {
      await speak(page, language);
      const path = join(FOLDER, "single", `${name}-${size}-${language}.png`);
      await page.screenshot({ path, animations: "disabled" });
    }
  }

  const pictures = LANGUAGES.toReversed().flatMap((language) =>
    Object.keys(SIZES).map((size) => `<img src="${name}-${size}-${language}.png">`),
  );
  const html = join(FOLDER, "single", "sheet.html");
  const style = "margin:0;display:grid;grid-template-columns:auto auto;gap:8px;background:#888";
  await writeFile(html, `<body style="${style}">${pictures.join("")}`);
  const sheet = await page.context().newPage();
  await sheet.setViewportSize({ width: 1808, height: 1808 });
  await sheet.goto(pathToFileURL(html).href);
  await sheet.screenshot({ path: join(FOLDER, `${name}.png`) });
  await sheet.close();
  console.log(name);
}

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";

const FOLDER = join(import.meta.dirname, "../../screenshots");
/** English comes last, as the script finds the page's controls by their English names. */
const LANGUAGES = ["ru", "en"] as const;

export const SIZES = {
  wide: { width: 1440, height: 900 },
  phone: { width: 360, height: 740 },
  laptop: { width: 1024, height: 640 },
  sideways: { width: 740, height: 360 },
} as const;
export type SizeName = keyof typeof SIZES;

async function speak(page: Page, language: string): Promise<void> {
  await page.evaluate((language) => {
    localStorage.setItem("parlour.locale", JSON.stringify(language));
    dispatchEvent(new Event("storage"));
  }, language);
  await page.locator(`html[lang=${language}]`).waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready);
}

export class Camera {
  constructor(
    private readonly sizes: readonly SizeName[],
    private readonly wanted: RegExp,
  ) {}

  wants(name: string): boolean {
    return this.wanted.test(name);
  }

  /**
   * Saves the page in each size and language, and all of them side by side as `NAME.png`.
   * `prepare` opens, at each size, what is to be seen. The page is left wide and in English.
   */
  async shoot(page: Page, name: string, prepare?: () => Promise<void>): Promise<void> {
    if (!this.wants(name)) return;
    await mkdir(join(FOLDER, "single"), { recursive: true });
    for (const size of this.sizes) {
      await page.setViewportSize(SIZES[size]);
      // The page learns of its new size at the next frame.
      await page.evaluate("new Promise(requestAnimationFrame)");
      await prepare?.();
      for (const language of LANGUAGES) {
        await speak(page, language);
        const path = join(FOLDER, "single", `${name}-${size}-${language}.png`);
        await page.screenshot({ path, animations: "disabled" });
      }
    }
    await page.setViewportSize(SIZES.wide);
    await this.#paste(page, name);
    console.log(name);
  }

  async #paste(page: Page, name: string): Promise<void> {
    const pictures = LANGUAGES.toReversed().flatMap((language) =>
      this.sizes.map((size) => `<img src="${name}-${size}-${language}.png">`),
    );
    const html = join(FOLDER, "single", "sheet.html");
    const columns = `repeat(${this.sizes.length},auto)`;
    const style = `margin:0;width:fit-content;display:grid;grid-template-columns:${columns};gap:8px;background:#888`;
    await writeFile(html, `<!doctype html><body style="${style}">${pictures.join("")}`);
    const sheet = await page.context().newPage();
    await sheet.setViewportSize({ width: 100, height: 100 });
    await sheet.goto(pathToFileURL(html).href);
    await sheet.screenshot({ path: join(FOLDER, `${name}.png`), fullPage: true });
    await sheet.close();
  }
}

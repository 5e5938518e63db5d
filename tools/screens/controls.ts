// The controls of an English page, by roles and names.
import type { Locator, Page } from "@playwright/test";

export const STILL = { reducedMotion: "reduce" } as const;

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true }).filter({ visible: true }).first();
}

/** Opens the table afresh, so that it shows the present with nothing in motion. */
export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path, { waitUntil: "networkidle" });
  await page.getByRole("status", { name: "Now" }).waitFor();
  if (await button(page, "Dismiss").isVisible()) await button(page, "Dismiss").click();
}

/** Opens what a phone keeps behind a tab. */
export async function openTab(page: Page, name: string): Promise<void> {
  const tab = page.getByRole("tab", { name, selected: false });
  if (await tab.isVisible()) await tab.click();
}

export function scrollTo(part: Locator): Promise<void> {
  return part.evaluate((element) => element.scrollIntoView());
}

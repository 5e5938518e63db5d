// The site's own controls on an English page, by roles and names alone.
import type { Page } from "@playwright/test";
import { PHONE } from "./sizes";
import { expectSoundScreen } from "./sound-screen";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const prompt = (page: Page) => page.getByRole("status", { name: "Now" });
export const logLines = (page: Page) =>
  page.getByRole("log", { name: "Log" }).getByRole("listitem");
export const offlineNotice = (page: Page) => page.getByText("No connection. Trying again…");

export async function chooseFromMenu(page: Page, item: string) {
  await button(page, "Menu").click();
  await page.getByRole("group", { name: "Menu" }).getByRole("button", { name: item }).click();
}

export async function sayInChat(page: Page, text: string) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await button(page, "Send").click();
}

/** Checks the screen as it is now on a wide display and on a phone. */
export async function expectSoundAtBothSizes(page: Page) {
  const wide = page.viewportSize();
  await expectSoundScreen(page);
  await page.setViewportSize(PHONE);
  await expectSoundScreen(page);
  await page.setViewportSize(wide);
}

// An English Nox table, by roles and names alone.
import { expect, type Page } from "@playwright/test";
import { prompt } from "./site";

export const YOUR_TURN = "Your turn: pick a card";

export const held = (page: Page) =>
  page.getByRole("group", { name: "Your hand" }).getByRole("button");
export const gameOver = (page: Page) => page.getByRole("region", { name: "Game over" });

/** Waits until one of these people is to play, and gives their page: nothing once it is over. */
export async function nextToPlay(pages: Page[]) {
  let next: Page | undefined;
  await expect
    .poll(
      async () => {
        const prompts = await Promise.all(pages.map((page) => prompt(page).textContent()));
        next = pages[prompts.indexOf(YOUR_TURN)];
        return next !== undefined || gameOver(pages[0]).isVisible();
      },
      { intervals: [50] },
    )
    .toBe(true);
  return next;
}

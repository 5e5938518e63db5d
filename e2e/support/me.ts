// A guest's own page, in English.
import { createHash } from "node:crypto";
import type { TestGuest } from "@parlour/server/testing";
import { expect, type Page } from "@playwright/test";
import type { Parlour } from "./parlour";
import { button, region } from "./site";

export const keyField = (page: Page) => page.getByRole("textbox", { name: "Your key" });

/** For a guest who has no key yet. */
export async function makeKey(page: Page) {
  await page.goto("/me");
  await button(page, "Make a key").click();
  const key = await keyField(page).inputValue();
  await button(page, "I have kept it").click();
  return key;
}

/** For a browser that is no guest. It ends on the page of the key's guest. */
export async function returnByKey(page: Page, key: string) {
  await page.goto("/me");
  await keyField(page).fill(key);
  await button(page, "Come back").click();
  await expect(page.getByText("It worked. You now play here as")).toBeVisible();
}

/** `null` before a rated game. */
export async function ratingOf(page: Page, game: "cluedo" | "nox") {
  await page.goto(`/me?game=${game}`);
  const figure = /^\d+/.exec(
    await region(page, "Rating")
      .getByText(/^(\d+\??$|No rating)/)
      .first()
      .innerText(),
  );
  return figure && Number(figure[0]);
}

/**
 * Stores rated games of Nox whose tables are pruned, one a day until yesterday. Each lists its
 * guests and bots' levels in the order in which they finished. The server rates them itself.
 */
export function addPastGames(parlour: Parlour, games: (TestGuest | string)[][]) {
  const database = parlour.openDatabase();
  const insert = database.prepare(`insert into results
    (table_id, seat, game, at, guest, bot, place, won, is_rated)
    values (?, ?, 'nox', ?, (select guest from tokens where hash = ?), ?, ?, ?, 1)`);
  database.transaction(() => {
    for (const [number, players] of games.entries()) {
      const at = Date.now() - (games.length - number) * 86_400_000;
      for (const [seat, player] of players.entries()) {
        const [token, bot] = typeof player === "string" ? ["", player] : [player.token, null];
        const hash = createHash("sha256").update(token).digest("hex");
        insert.run(`past${number}`, seat, at, hash, bot, seat + 1, Number(seat === 0));
      }
    }
  })();
  database.close();
}

// What browsers do to a page, and what they lack, as far as Chromium can act it out.
import { Company } from "./support/company";
import { playedRecord, ReplayViewer } from "./support/replay";
import { prompt } from "./support/site";
import { expect, test } from "./support/test";
import { MANNERS, translate, wordsOn } from "./support/translator";

test("a browser that is too old, or has no scripts, is told so", async ({ visitor }) => {
  const [current, old] = [await visitor(), await visitor()];
  const plain = await visitor({ javaScriptEnabled: false });
  await old.addInitScript(() => delete CSS.registerProperty);
  for (const path of ["/t/sometable", "/replay/"]) {
    await Promise.all([current, old, plain].map((page) => page.goto(path)));
    await expect(current.getByRole("heading")).toBeVisible();
    await expect(current.getByText(/Safari 16\.4/).filter({ visible: true })).toHaveCount(0);
    await expect(old.getByRole("paragraph").filter({ hasText: "Safari 16.4" })).toHaveText([
      /too old/,
      /устарел/,
    ]);
    await expect(plain.getByRole("paragraph")).toHaveText([/needs JavaScript/, /нужен JavaScript/]);
  }
});

test("a translated table says what an untranslated one does", async ({ visitor, parlour }) => {
  const terms = { game: "nox", options: { roundLimit: true } } as const;
  const company = await Company.gather(parlour, terms, ["Ann", "Bob"]);
  const [plain, translated] = [await visitor(), await visitor()];
  const expectAlike = () =>
    expect(async () => expect(await wordsOn(translated)).toBe(await wordsOn(plain))).toPass({
      intervals: [50],
      timeout: 30_000,
    });
  for (const page of [plain, translated]) {
    // Which hint shows depends on how long a page has shown the last.
    await page.addInitScript(() => localStorage.setItem("parlour.hints", "false"));
    await company.open(page, 0);
    await expect(page.getByRole("button", { name: "Start the game" })).toBeVisible();
  }
  await translate(translated, "elements");
  await company.host.start.mutate({ table: company.table });
  await expect(prompt(plain)).toBeVisible();
  for (let moves = 0; moves < 6; moves++) {
    await company.move();
    await expect(plain.getByRole("log")).toContainText(/play|cover/);
    await expectAlike();
  }
  await expect(prompt(translated).locator("font")).not.toHaveCount(0);
});

for (const [game, manners] of [
  ["nox", MANNERS],
  ["cluedo", ["elements"]],
] as const) {
  test(`a translated replay of ${game} stays true`, async ({ visitor }) => {
    const record = playedRecord(game);
    const pages = await Promise.all([0, ...manners].map(() => visitor()));
    const [plain, ...translated] = pages;
    await Promise.all(pages.map((page) => new ReplayViewer(page).open(record)));
    await Promise.all(translated.map((page, index) => translate(page, manners[index])));
    const end = record.events.length;
    for (const at of [2, 3, 12, 13, 30, end, 7]) {
      await Promise.all(pages.map((page) => new ReplayViewer(page).scrubber.fill(String(at))));
      await expect(plain.getByText(`event ${at} of`)).toBeVisible();
      await expect(async () => {
        const [truth, ...others] = await Promise.all(pages.map(wordsOn));
        for (const words of others) expect(words).toBe(truth);
      }).toPass({ intervals: [50], timeout: 30_000 });
    }
  });
}

import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { Company } from "./support/company";
import { prompt, region } from "./support/site";
import { expect, test } from "./support/test";

/** Gives a function that adds up, in gzipped kB, the page's scripts so far: inline ones too. */
function weigh(page: Page) {
  const answers: Response[] = [];
  page.on("response", (answer) => answers.push(answer));
  return async () => {
    const scripts = answers.filter((answer) => new URL(answer.url()).pathname.endsWith(".js"));
    const bodies = await Promise.all(scripts.map((answer) => answer.body()));
    const inline = (await answers[0].text()).match(/<script(?![^>]*\ssrc=).*?<\/script>/gs) ?? [];
    const bytes = [...bodies, inline.join("")].map((body) => gzipSync(body).length);
    const kB = bytes.reduce((sum, size) => sum + size) / 1000;
    console.log(`${test.info().title}: ${kB.toFixed(1)} kB`);
    expect(scripts).not.toEqual([]);
    return kB;
  };
}

test("the home page needs under 230 kB of JavaScript", async ({ visitor }) => {
  const page = await visitor();
  const weight = weigh(page);
  await page.goto("/");
  await expect(region(page, "Live now")).toContainText("Nobody is playing");
  expect(await weight()).toBeLessThan(230);
});

for (const game of ["cluedo", "nox"] as const) {
  test(`a ${game} table needs under 330 kB of JavaScript`, async ({ visitor, parlour }) => {
    const company = await Company.start(parlour, { game }, ["Ann"], 2);
    const page = await visitor();
    const weight = weigh(page);
    await company.open(page, 0);
    await expect(prompt(page)).toHaveText(/^Your turn/);
    expect(await weight()).toBeLessThan(330);
  });
}

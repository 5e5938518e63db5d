import type { Page } from "@playwright/test";
import { Company } from "./support/company";
import type { Parlour } from "./support/parlour";
import { button, expectSoundAtBothSizes } from "./support/site";
import { expect, test } from "./support/test";

test.use({ expectedNoise: /status of 40[13]/ });

const newLink = (parlour: Parlour) => /http\S+/.exec(parlour.operator())[0];

async function confirm(page: Page, verb: string) {
  await page.getByRole("dialog").getByRole("button", { name: verb }).click();
}

test("the operator acts on a report, even from a banned address", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Troll"], 1);
  const { table, host, guests } = company;
  const text = "<b>Rude</b> words";
  await guests[1].api.table.say.mutate({ table, text });
  await host.report.mutate({ table, seq: (await company.view()).version });

  const page = await visitor();
  await page.goto(newLink(parlour));
  const report = page.getByRole("listitem").filter({ hasText: text });
  await expect(report).toContainText("1 report");
  await expect(page).toHaveURL("/operator");
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  await expectSoundAtBothSizes(page);

  await button(page, "Ban address").click();
  await expect(page.getByRole("dialog")).toContainText("--trust-proxy");
  await confirm(page, "Ban address");
  await expect(report).toContainText("address banned");
  await expect(company.view()).rejects.toMatchObject({ data: { reason: "banned" } });

  await page.reload();
  await button(page, "Remove line").click();
  await confirm(page, "Remove line");
  await expect(page.getByText("No reports")).toBeVisible();

  await page.getByRole("radio", { name: "Bans" }).check();
  await button(page, "Lift ban").click();
  await confirm(page, "Lift ban");
  await expect(page.getByText("Nobody is banned")).toBeVisible();
  expect(await company.events("said")).toMatchObject([{ text: "[removed]" }]);

  await page.getByRole("radio", { name: "Table" }).check();
  await page.getByRole("textbox").fill(parlour.url + company.path);
  await button(page, "Find").click();
  await button(page, "Close table").click();
  await confirm(page, "Close table");
  await expect(page.getByText("Closed before its end")).toBeVisible();
});

test("a wrong key shows nothing, and a new link works in its tab", async ({ visitor, parlour }) => {
  const page = await visitor();
  const heading = page.getByRole("heading", { level: 1 });
  await page.goto("/operator");
  await expect(heading).toHaveText("This page needs the operator’s link");
  await page.evaluate(() => location.assign("#wrong"));
  await expect(heading).toHaveText("This link does not work");

  await page.evaluate((link) => location.assign(link), newLink(parlour));
  await expect(page.getByText("No reports")).toBeVisible();
  await expect(page).toHaveURL("/operator");

  parlour.operator("--revoke");
  await page.reload();
  await expect(heading).toHaveText("This link does not work");
});

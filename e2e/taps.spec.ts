import type { Page } from "@playwright/test";
import { CluedoPlayer } from "./support/cluedo";
import { Company } from "./support/company";
import { button } from "./support/site";
import { PHONE } from "./support/sizes";
import { expect, test } from "./support/test";

test.use({ isHasty: true });

async function atTheDice({ visitor, parlour }, device) {
  const company = await Company.start(parlour, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
  const page: Page = await visitor(device);
  await page.clock.install();
  await company.open(page, await company.playUntil("roll"));
  const ann = new CluedoPlayer(page);
  await expect(ann.button("Accuse…")).toBeVisible();
  // From here no frame or timer comes to the page until the test lets time pass.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  return { page, accuse: ann.button("Accuse…"), choices: page.getByRole("radiogroup") };
}

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

for (const hand of ["finger", "mouse"]) {
  test(`the second half of a ${hand}'s double press does not press what took its place`, async ({
    visitor,
    parlour,
  }) => {
    const device = hand === "finger" ? TOUCH : { viewport: PHONE };
    const { page, accuse, choices } = await atTheDice({ visitor, parlour }, device);
    await accuse.press("Enter");
    for (const name of ["Mrs White", "Rope", "Hall"]) {
      await page.getByRole("radio", { name }).press("Enter");
    }
    // "Go back" comes just where "Accuse" begins.
    const { x, y } = await button(page, "Accuse").boundingBox();
    const spot = [x + 20, y + 20] as const;
    const press = async (clickCount: number) => {
      if (hand === "finger") await page.touchscreen.tap(...spot);
      else {
        await page.mouse.move(...spot);
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
      }
      await page.clock.runFor(250);
    };
    await press(1);
    await expect(button(page, "Go back")).toBeVisible();
    await press(2);
    await expect(button(page, "Go back")).toBeVisible();
    await press(1);
    await expect(choices).toHaveCount(3);
  });
}

test("a double tap on a card in brief pencils nothing in the grid that it opens", async ({
  visitor,
  parlour,
}) => {
  const { page } = await atTheDice({ visitor, parlour }, TOUCH);
  await page.getByRole("tab", { name: "Notebook" }).tap();
  // The cards' names will lie here, and a touch on a name crosses it out.
  const { x, y } = await page.locator("div[data-card=white]").boundingBox();
  const press = async () => {
    await page.touchscreen.tap(x + 20, y + 20);
    await page.clock.runFor(200);
  };
  const crossed = page.getByRole("rowheader", { name: /crossed out/ });
  await press();
  await expect(page.getByRole("table")).toBeVisible();
  await press();
  await expect(crossed).toHaveCount(0);
  await press();
  await expect(crossed).toHaveCount(1);
});

test("a refusal's line goes with the next touch", async ({ visitor, parlour }) => {
  const { page } = await atTheDice({ visitor, parlour }, TOUCH);
  await page.getByRole("region", { name: "Mansion" }).tap();
  await expect(page.getByText("Roll the dice first")).toBeVisible();
  await page.getByRole("tab", { name: "Notebook" }).tap();
  await expect(page.getByText("Roll the dice first")).toHaveCount(0);
});

import { playedRecord, ReplayViewer } from "./support/replay";
import { PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

test("a menu needs no Popover API, stays on the screen and gives the keyboard back", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.addInitScript(() => {
    for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
      Reflect.deleteProperty(HTMLElement.prototype, name);
    }
  });
  const viewer = new ReplayViewer(page);
  await viewer.open(playedRecord("nox"));
  const opener = viewer.button("Menu");
  const menu = page.getByRole("group", { name: "Menu" });
  const press = (key) => page.keyboard.press(key);
  const expectClosed = async () => {
    await expect(menu).toBeHidden();
    await expect(opener).toBeFocused();
    await expect(opener).toHaveAttribute("aria-expanded", "false");
  };

  await opener.press("Enter");
  await expect(menu).toBeFocused();
  await press("Tab");
  await expect(menu.getByRole("button").first()).toBeFocused();
  await press("Shift+Tab");
  await expectClosed();

  await opener.click();
  await expect(menu).toBeFocused();
  await press("ArrowRight");
  await press("Escape");
  await expectClosed();
  await viewer.expectAt(1);

  await opener.click();
  await opener.click();
  await expectClosed();

  await opener.click();
  await page.getByRole("heading", { level: 1 }).click();
  await expect(menu).toBeHidden();

  await opener.click();
  for (const size of [PHONE, { width: PHONE.height, height: 300 }]) {
    await page.setViewportSize(size);
    await expect(menu).toBeInViewport({ ratio: 1 });
    await expectSoundScreen(page);
  }
  await menu.getByRole("button", { name: "Rules" }).click();
  await expect(menu).toBeHidden();
  await expect(page.getByRole("dialog", { name: "Rules" })).toBeFocused();
});

test("a menu opens though the connection died before it was first touched", async ({ visitor }) => {
  const page = await visitor({ viewport: PHONE });
  await page.goto("/");
  const opener = page.getByRole("button", { name: /^You play as/ });
  await expect(opener).toBeVisible();
  await page.context().setOffline(true);
  await opener.click();
  const menu = page.getByRole("group", { name: /^You play as/ });
  await expect(menu).toHaveCSS("opacity", "1");
  await expect(menu).toBeInViewport({ ratio: 1 });
});

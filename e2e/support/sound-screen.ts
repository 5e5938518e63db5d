import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const FINGER = 44;

/** Not the board's squares, which a player zooms to any size. */
const TARGETS = "a[href], button, input, summary";

/** The controls on show that are too small for a finger, each with its size. */
function smallTargets(page: Page) {
  return page.locator(TARGETS).evaluateAll(
    (targets, least) =>
      targets
        .filter((target) => target.checkVisibility() && !target.matches(":disabled"))
        .flatMap((target) => {
          const { width, height } = target.getBoundingClientRect();
          const name = target.ariaLabel ?? target.textContent;
          return Math.round(Math.min(width, height)) < least ? `${name}: ${width}×${height}` : [];
        }),
    FINGER,
  );
}

/** Nothing scrolls sideways, and on a phone every control has room for a finger. */
export async function expectToFit(page: Page) {
  const overflow = await page
    .locator("html")
    .evaluate((html) => html.scrollWidth - html.clientWidth);
  expect(overflow).toBeLessThanOrEqual(0);
  if (page.viewportSize().width < 900) await expect.poll(() => smallTargets(page)).toEqual([]);
}

/** The screen fits, and axe finds nothing serious or critical. */
export async function expectSoundScreen(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const grave = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" | ")}`);
  expect(grave).toEqual([]);
  await expectToFit(page);
}

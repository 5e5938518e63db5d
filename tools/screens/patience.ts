// The page takes no move on a control that has only just come. These make Playwright wait for it,
// as a player would. The guard itself stays on.
import type { BrowserContext, Locator } from "@playwright/test";

const NOT_READY = "[data-guarded=true]:not([data-ready])";

/** Playwright clicks, taps or hovers only once a pointer can hit the control. So let none, until then. */
export async function waitForGuard(context: BrowserContext): Promise<void> {
  await context.addInitScript((selector) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${selector}, ${selector} * { pointer-events: none !important }`);
    document.adoptedStyleSheets = [sheet];
  }, NOT_READY);
}

/** For what Playwright does without that check: a key, a forced click, a press at a point. */
export async function untilReady(control: Locator): Promise<void> {
  await control.page().waitForFunction(({ element, selector }) => !element.closest(selector), {
    element: await control.elementHandle(),
    selector: NOT_READY,
  });
}

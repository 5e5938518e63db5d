// Stands in for a browser's page translation. Its foreign language is capital letters.
import type { Page } from "@playwright/test";

/**
 * How each browser treats a run of text nodes: Chrome puts `<font>` elements in their place, Safari
 * new text nodes, and Firefox may write the whole run into the first.
 */
export const MANNERS = ["elements", "new text", "in place"] as const;

/** Translates the page now, and whatever it writes later, a moment after it is written. */
export function translate(page: Page, manner: (typeof MANNERS)[number]) {
  return page.evaluate((manner) => {
    const translateRun = (run: Text[]) => {
      const [first, ...rest] = run;
      const words = run.map(({ data }) => data).join("");
      if (!words.trim() || first.parentElement.closest("font, script, style, noscript")) return;
      if (run.every((text) => text.translated === text.data)) return;
      const text = manner === "in place" ? first : new Text();
      text.data = text.translated = words.toUpperCase();
      if (manner === "elements") {
        const font = document.createElement("font");
        font.append(text);
        first.parentNode.insertBefore(font, first);
        first.parentNode.removeChild(first);
      } else if (text !== first) first.replaceWith(text);
      for (const other of rest) other.remove();
    };
    const pass = () => {
      for (const element of document.body.querySelectorAll(":not(svg *)")) {
        const runs: Text[][] = [[]];
        for (const node of element.childNodes) {
          if (node instanceof Text) runs.at(-1).push(node);
          else runs.push([]);
        }
        runs.forEach(translateRun);
      }
      changes.takeRecords();
    };
    const changes = new MutationObserver(() => setTimeout(pass));
    changes.observe(document.body, { subtree: true, childList: true, characterData: true });
    pass();
  }, manner);
}

/** All that the page says, in the translator's language. */
export async function wordsOn(page: Page) {
  return (await page.getByRole("main").textContent()).toUpperCase();
}

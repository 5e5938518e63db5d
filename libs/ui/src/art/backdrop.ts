import type { ReactNode } from "react";
import { imageOf } from "./markup";

const defined = new Set<string>();

/**
 * A class that has a drawing for its background. Inline, a table's drawings would be thousands of
 * elements, and an `img` would read its long address anew whenever it was made or changed.
 */
export function backdropClass(name: string, drawing: ReactNode): string {
  if (!defined.has(name) && typeof document !== "undefined") {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.${name} { background-image: url(${JSON.stringify(imageOf(drawing))}) }`);
    document.adoptedStyleSheets.push(sheet);
    defined.add(name);
  }
  return name;
}

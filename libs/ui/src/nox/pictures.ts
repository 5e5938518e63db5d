import type { Colour } from "@parlour/nox";
import { createElement } from "react";
import { Skull, SkullEmblem } from "../art";
import { imageOf } from "../art/markup";

const DRAWINGS = { portrait: Skull, emblem: SkullEmblem };
const defined = new Set<string>();

/**
 * A class that has a gentleman's picture for its background. Inline, a table's drawings would be
 * some 1,500 elements, and an `img` would read its long address anew whenever its card changed.
 */
export function pictureClass(kind: keyof typeof DRAWINGS, colour: Colour): string {
  const name = `nox-${kind}-${colour}`;
  if (!defined.has(name) && typeof document !== "undefined") {
    const image = imageOf(createElement(DRAWINGS[kind], { colour }));
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.${name} { background-image: url(${JSON.stringify(image)}) }`);
    document.adoptedStyleSheets.push(sheet);
    defined.add(name);
  }
  return name;
}

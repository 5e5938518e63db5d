import { isValidElement, type ReactNode } from "react";

type Props = Readonly<Record<string, string | number | boolean | undefined>>;

/** SVG hyphenates its presentation attributes, and no others. */
const HYPHENATED = /^(stroke|fill|stop|paint|clipPath$|clipRule)/;

/** The SVG text of a drawing, which must be made of plain elements and components without hooks. */
export function markupOf(node: ReactNode): string {
  if (Array.isArray(node)) return node.map(markupOf).join("");
  if (!isValidElement<{ children?: ReactNode }>(node)) return "";
  const { type, props } = node;
  if (typeof type === "function") return markupOf((type as (props: object) => ReactNode)(props));
  const { children, ...rest } = props;
  if (typeof type !== "string") return markupOf(children);
  const attributes = Object.entries(rest as Props).map(([name, value]) => {
    const spelt = HYPHENATED.test(name) ? name.replace(/[A-Z]/g, "-$&").toLowerCase() : name;
    return value === undefined ? "" : ` ${spelt}="${String(value)}"`;
  });
  return `<${type}${attributes.join("")}>${markupOf(children)}</${type}>`;
}

/** A drawing as the address of an image. */
export function imageOf(drawing: ReactNode): string {
  const svg = markupOf(drawing).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml,${svg.replace(/[#%]/g, encodeURIComponent)}`;
}

const defined = new Set<string>();

/**
 * A class that has a drawing for its background. Inline, a table's drawings would be thousands of
 * elements, and an `img` would read its long address anew whenever it was made or changed.
 */
export function backgroundClass(name: string, drawing: ReactNode): string {
  if (!defined.has(name) && typeof document !== "undefined") {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.${name} { background-image: url(${JSON.stringify(imageOf(drawing))}) }`);
    document.adoptedStyleSheets.push(sheet);
    defined.add(name);
  }
  return name;
}

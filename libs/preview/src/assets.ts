// The files that drawing needs. The build copies them from these packages.

function fontFiles(family: string, weight: number, alphabets: readonly string[]): string[] {
  return alphabets.map(
    (alphabet) => `@fontsource/${family}/files/${family}-${alphabet}-${weight}-normal.woff`,
  );
}

export const RENDERER = "@resvg/resvg-wasm/index_bg.wasm";

/** The site's own two faces. Each comes in one file for each alphabet. */
export const FONTS = {
  display: fontFiles("playfair-display", 700, ["latin", "cyrillic"]),
  sans: fontFiles("golos-text", 500, ["latin", "cyrillic", "latin-ext", "cyrillic-ext"]),
};

export const ASSETS = [RENDERER, ...FONTS.display, ...FONTS.sans];

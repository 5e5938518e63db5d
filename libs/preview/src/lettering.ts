import { at, shape, type Drawing } from "@parlour/ui/art";
import type { Lettering, TextStyle } from "@parlour/ui/preview";
import type { Font } from "fontkit";

/** As on the site, figures stand on the line. */
const FEATURES = ["lnum"];

export class Typefaces implements Lettering {
  constructor(private readonly fonts: Readonly<Record<TextStyle["face"], readonly Font[]>>) {}

  /** A text without what no font here can draw, such as emoji. A rare letter loses only its accents. */
  drawable(text: string, face: TextStyle["face"]): string {
    const letters = Array.from(text, (letter) =>
      [letter, letter.normalize("NFD").charAt(0)].find((each) => this.#fontFor(each, face)),
    );
    return letters.join("").replace(/\s+/g, " ").trim();
  }

  widthOf(text: string, style: TextStyle): number {
    return this.#layOut(text, style).width;
  }

  write(text: string, style: TextStyle, colour: string, x: number, y: number): Drawing {
    return at([x, y], shape(colour, this.#layOut(text, style).outline));
  }

  centre(text: string, style: TextStyle, colour: string, x: number, y: number): Drawing {
    return this.write(text, style, colour, x - this.widthOf(text, style) / 2, y);
  }

  #fontFor(letter: string, face: TextStyle["face"]): Font | undefined {
    return this.fonts[face].find((font) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
  }

  /** The stretches of a text that each have one font. */
  #runsOf(text: string, face: TextStyle["face"]): { font: Font; text: string }[] {
    const runs: { font: Font; text: string }[] = [];
    for (const letter of text) {
      const font = this.#fontFor(letter, face);
      const last = runs.at(-1);
      if (last && last.font === font) last.text += letter;
      else if (font) runs.push({ font, text: letter });
    }
    return runs;
  }

  #layOut(text: string, { face, size }: TextStyle): { outline: string; width: number } {
    let outline = "";
    let width = 0;
    for (const run of this.#runsOf(text, face)) {
      const scale = size / run.font.unitsPerEm;
      const { glyphs, positions } = run.font.layout(run.text, [...FEATURES]);
      for (const [index, { xAdvance, xOffset, yOffset }] of positions.entries()) {
        const [x, y] = [width + xOffset * scale, -yOffset * scale];
        outline += glyphs[index]?.path.transform(scale, 0, 0, -scale, x, y).toSVG() ?? "";
        width += xAdvance * scale;
      }
    }
    return { outline, width };
  }
}

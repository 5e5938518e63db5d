import type { GameEvent } from "@parlour/engine";
import { markupOf } from "@parlour/ui/art";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { create, type Font } from "fontkit";
import { FONTS, RENDERER } from "./assets";
import { Typefaces } from "./lettering";
import { pictureOf } from "./picture";
import type { Preview } from "./preview";

/** Gives a PNG. The events are the game's from its start, as a spectator sees them. */
export type Paint = (preview: Preview, events: readonly GameEvent[]) => Uint8Array;

/** Once in a thread. `read` gives the bytes of one of the `ASSETS`. */
export async function openPainter(read: (asset: string) => Uint8Array): Promise<Paint> {
  await initWasm(read(RENDERER));
  const open = (file: string): Font => create(read(file)) as Font;
  const lettering = new Typefaces({ display: FONTS.display.map(open), sans: FONTS.sans.map(open) });
  return (preview, events) => {
    const renderer = new Resvg(markupOf(pictureOf(preview, events, lettering)));
    const image = renderer.render();
    try {
      return image.asPng();
    } finally {
      image.free();
      renderer.free();
    }
  };
}

import type { Colour } from "@parlour/nox";
import { backdropClass } from "@parlour/ui/art";
import { createElement } from "react";
import { Skull } from "./art/Skull";
import { SkullEmblem } from "./art/SkullEmblem";

const DRAWINGS = { portrait: Skull, emblem: SkullEmblem };

/** A class that has a gentleman's picture for its background. */
export function pictureClass(kind: keyof typeof DRAWINGS, colour: Colour): string {
  return backdropClass(`nox-${kind}-${colour}`, createElement(DRAWINGS[kind], { colour }));
}

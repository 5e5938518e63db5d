import { COLOURS } from "@parlour/nox";
import { markupOf } from "@parlour/ui/art";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { Skull } from "./Skull";
import { SkullEmblem } from "./SkullEmblem";

it("writes every picture just as React would draw it", () => {
  const drawings = COLOURS.flatMap((colour) =>
    [Skull, SkullEmblem].map((art) => createElement(art, { colour })),
  );
  for (const drawing of drawings) expect(markupOf(drawing)).toBe(renderToStaticMarkup(drawing));
});

import { CARDS } from "@parlour/cluedo";
import { COLOURS } from "@parlour/nox";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { CardPicture } from "./cluedo/CardPicture";
import { Mansion } from "./cluedo/Mansion";
import { markupOf } from "./markup";
import { Skull } from "./nox/Skull";
import { SkullEmblem } from "./nox/SkullEmblem";

it("writes every picture just as React would draw it", () => {
  const drawings = [
    createElement(Mansion),
    ...CARDS.map((card) => createElement(CardPicture, { card })),
    ...COLOURS.flatMap((colour) =>
      [Skull, SkullEmblem].map((art) => createElement(art, { colour })),
    ),
  ];
  for (const drawing of drawings) expect(markupOf(drawing)).toBe(renderToStaticMarkup(drawing));
});

import { CARDS } from "@parlour/cluedo";
import { markupOf } from "@parlour/ui/art";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { CardPicture } from "./CardPicture";
import { Mansion } from "./Mansion";

it("writes every picture just as React would draw it", () => {
  const drawings = [
    createElement(Mansion),
    ...CARDS.map((card) => createElement(CardPicture, { card })),
  ];
  for (const drawing of drawings) expect(markupOf(drawing)).toBe(renderToStaticMarkup(drawing));
});

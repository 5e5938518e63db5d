import { CARDS } from "@parlour/cluedo";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { CardPicture } from "../../art/cluedo/CardPicture";
import { Mansion } from "../../art/cluedo/Mansion";
import { markupOf } from "./stills";

it("writes every picture just as React would draw it", () => {
  const drawings = [
    createElement(Mansion),
    ...CARDS.map((card) => createElement(CardPicture, { card })),
  ];
  for (const drawing of drawings) expect(markupOf(drawing)).toBe(renderToStaticMarkup(drawing));
});

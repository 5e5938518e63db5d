import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { BAIZE, BRASS, BRONZE, GILT, INK, IVORY, NIGHT, OXBLOOD } from "./palette";

const theme = readFileSync(new URL("../theme.css", import.meta.url), "utf8");

it.each([
  ["ink", INK],
  ["house-900", NIGHT],
  ["baize", BAIZE],
  ["brass-dark", BRONZE],
  ["brass", BRASS],
  ["brass-light", GILT],
  ["ivory", IVORY],
  ["oxblood", OXBLOOD],
])("draws in the theme's %s", (token, colour) => {
  expect(new RegExp(`--color-${token}: (#\\w+);`).exec(theme)?.[1]).toBe(colour);
});

import { FILE_ERROR_CODES } from "@parlour/games";
import { MANIFESTS } from "@parlour/games-ui";
import { expect, it } from "vitest";
import { en } from "./messages";

it("has a sentence for every code with which a record can be refused", async () => {
  const games = await Promise.all(Object.values(MANIFESTS).map((game) => game.loadReplay()));
  const worded = [en.refusal, ...games.map(({ words }) => words.en.violations)].flatMap(
    Object.keys,
  );
  expect(FILE_ERROR_CODES.filter((code) => !worded.includes(code))).toEqual([]);
}, 60_000);

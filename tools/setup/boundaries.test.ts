import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { beforeAll, describe, expect, it } from "vitest";
import { nx } from "./testing/nx";

// Without Nx's graph the boundary rule passes everything in silence.
beforeAll(() => void nx(["show", "projects"]));

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function objections(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => /boundaries|no-restricted/.test(ruleId));
}

const importing = (name) => `export { thing } from "@parlour/${name}";`;
const ONE_GAME = ["cluedo", "nox", "cluedo-ui", "nox-ui"];

describe.each([
  ["libs/engine/src/any.ts", [], [...ONE_GAME, "games"]],
  ["libs/engine/src/any.test.ts", [], ["nox"]],
  ["libs/nox/src/any.ts", ["engine"], ["cluedo", "games", "ui"]],
  ["libs/games/src/any.ts", ["cluedo", "nox"], ["table", "nox-ui"]],
  ["libs/table/src/any.ts", ["engine", "games"], [...ONE_GAME, "store", "host", "ui"]],
  ["libs/table/src/any.test.ts", ["nox"], ["store"]],
  ["libs/host/src/any.ts", ["games", "table", "store"], [...ONE_GAME, "players", "api"]],
  ["libs/players/src/any.ts", ["table", "store", "host"], [...ONE_GAME, "api", "games-ui"]],
  ["libs/api/src/any.ts", ["games", "host", "players"], [...ONE_GAME, "server"]],
  ["apps/server/src/cli/any.ts", ["games", "api"], ONE_GAME],
  ["apps/server/src/cli/deduce.ts", ["cluedo"], ["nox"]],
  ["libs/client/src/any.ts", ["table"], [...ONE_GAME, "api", "host", "store", "server"]],
  ["libs/client/src/any.test.ts", ["nox", "server/testing"], ["nox-ui"]],
  ["libs/ui/src/any.ts", ["engine"], [...ONE_GAME, "games", "games-ui", "table"]],
  ["libs/ui/src/any.test.ts", ["engine"], ["nox", "games"]],
  ["libs/nox-ui/src/any.ts", ["nox", "ui"], ["cluedo", "cluedo-ui", "games", "client"]],
  ["libs/games-ui/src/any.ts", ["games", "nox-ui"], ["nox", "client"]],
  ["apps/web/src/any.ts", ["client", "games-ui"], [...ONE_GAME, "api", "host", "store"]],
  ["apps/web/src/any.test.ts", ["nox"], ["store"]],
  ["apps/replay/src/any.ts", ["games", "games-ui"], [...ONE_GAME, "api", "client"]],
])("%s", (file, allowed, forbidden) => {
  it.each(allowed)("may import %s", async (name) => {
    expect(await objections(file, importing(name))).toEqual([]);
  });

  it.each(forbidden)("may not import %s", async (name) => {
    expect(await objections(file, importing(name))).not.toEqual([]);
  });
});

it.each(["libs/client", "apps/web"])("%s may name the router's type", async (project) => {
  const code = 'import type { AppRouter } from "@parlour/api";';
  expect(await objections(`${project}/src/any.ts`, code)).toEqual([]);
});

it.each([
  'await import("@parlour/nox-ui");',
  'import type { NoxState } from "@parlour/nox";',
  'import { nox } from "../../../libs/nox/src/game";',
])("a page cannot reach a game by %s", async (code) => {
  expect(await objections("apps/web/src/any.ts", code)).not.toEqual([]);
});

describe.each(["engine", "nox", "table"])("libs/%s", (library) => {
  const file = `libs/${library}/src/any.ts`;

  it.each([
    "Math.random();",
    "crypto.randomUUID();",
    "Date.now();",
    "new Date();",
    "performance.now();",
    "setTimeout(() => 1, 1);",
    'import "node:fs";',
    'import "fs";',
    'import "react";',
  ])("may not say %s", async (code) => {
    expect(await objections(file, code)).not.toEqual([]);
  });

  it("may write down a time that it was given", async () => {
    expect(await objections(file, "new Date(0).toISOString();")).toEqual([]);
  });
});

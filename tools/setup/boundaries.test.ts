import { execFileSync } from "node:child_process";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { beforeAll, expect, it } from "vitest";

// Without Nx's graph the boundary rule passes everything in silence.
beforeAll(() => void execFileSync("npx", ["nx", "show", "projects"], { stdio: "ignore" }));

it("rebuilds an app when a library that it imports changes", () => {
  const affected = ["nx", "show", "projects", "--affected", "--files=libs/nox/src/rules.ts"];
  const projects = String(execFileSync("npx", affected));
  for (const app of ["server", "web", "replay"]) expect(projects).toContain(`@parlour/${app}`);
});

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

it.each([
  ["libs/engine/src/game.ts", 'import { nox } from "@parlour/nox";', "enforce-module-boundaries"],
  ["libs/ui/src/scene.ts", 'import { Tables } from "@parlour/table";', "enforce-module-boundaries"],
  [
    "apps/web/src/app/page.tsx",
    'import { openStore } from "@parlour/store";',
    "enforce-module-boundaries",
  ],
  [
    "apps/web/src/app/page.tsx",
    'import { appRouter } from "@parlour/api";',
    "no-restricted-imports",
  ],
  ["libs/nox/src/rules.ts", "Math.random();", "no-restricted-properties"],
])("%s may not say %s", async (filePath, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContainEqual(expect.stringContaining(rule));
});

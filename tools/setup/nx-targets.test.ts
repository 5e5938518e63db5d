import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { nx } from "./testing/nx";

it.each([
  [
    "libs/nox/src/rules.ts",
    "nox games table nox-ui server web replay e2e",
    "engine cluedo store ui",
  ],
  [
    "libs/cluedo-ui/src/index.tsx",
    "cluedo-ui games-ui preview server web replay e2e",
    "cluedo nox-ui table host api",
  ],
  ["docs/records.md", "games tools", "engine cluedo nox store ui"],
  ["eslint.config.js", "engine store ui web", ""],
])("a change to %s affects %s", (file, affected, spared) => {
  const projects = JSON.parse(nx(["show", "projects", "--affected", "--json", `--files=${file}`]));
  const isAffected = (name) => projects.includes(`@parlour/${name}`);
  expect(affected.split(" ").filter((name) => !isAffected(name))).toEqual([]);
  expect(spared.split(" ").filter(isAffected)).toEqual([]);
});

/** This workspace's configuration around one new library, which has only a package.json. */
function workspaceWithNewLibrary() {
  const root = mkdtempSync(join(tmpdir(), "parlour-nx-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of [
    ...["nx.json", ".gitignore", "tsconfig.json", "tsconfig.base.json"],
    ...["eslint.config.js", "vitest.config.ts"],
    ...["tools/setup/nx-targets.mjs", "tools/setup/check.mjs"],
  ]) {
    cpSync(file, join(root, file));
  }
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const write = (file, text) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  write("package.json", JSON.stringify({ name: "root", type: "module", workspaces: ["libs/*"] }));
  write("libs/new/package.json", JSON.stringify({ name: "new", type: "module" }));
  write("libs/new/src/one.ts", "export const one: number = Math.abs(-1);\n");
  write(
    "libs/new/src/one.test.ts",
    `import { expect, it } from "vitest";
     import { one } from "./one";
     it("is one", () => expect(one).toBe(1));\n`,
  );
  function run(target) {
    try {
      return /\[local cache\]|existing outputs match/.test(nx(["run", `new:${target}`], root))
        ? "cached"
        : "passed";
    } catch (error) {
      return `${error.stdout}${error.stderr}`;
    }
  }
  return { root, write, run };
}

it("checks a new library, and again only when what a check reads has changed", () => {
  const { root, write, run } = workspaceWithNewLibrary();
  expect(["typecheck", "lint", "test"].map(run)).toEqual(["passed", "passed", "passed"]);

  // Tests are not type-checked.
  appendFileSync(join(root, "libs/new/src/one.test.ts"), 'export const two: number = "two";\n');
  expect(["typecheck", "test", "test"].map(run)).toEqual(["cached", "passed", "cached"]);

  write("libs/new/src/one.ts", 'export const one: number = "one";\nPromise.resolve();\n');
  expect(run("typecheck")).toContain("TS2322");
  expect(run("lint")).toContain("no-floating-promises");
  expect(run("test")).toContain("1 failed");
}, 300_000);

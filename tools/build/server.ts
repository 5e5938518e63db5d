/** Bundles the command, the server and its workers into `dist`. */
import { chmod, cp, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { ASSETS } from "@parlour/preview/assets";
import { build } from "esbuild";

const root = join(import.meta.dirname, "../..");
const dist = join(root, "dist");

const stale = await readdir(dist).catch(() => []);
await Promise.all(stale.filter((name) => name.endsWith(".js")).map((name) => rm(join(dist, name))));

await build({
  absWorkingDir: root,
  entryPoints: {
    parlour: "apps/server/src/main.ts",
    server: "apps/server/src/index.ts",
    "bot-worker": "apps/server/src/bot-worker.ts",
    "picture-worker": "apps/server/src/picture-worker.ts",
  },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  jsx: "automatic",
  external: ["better-sqlite3", "pg-native"],
  alias: {
    // Its own build spells each `{...}` as a loop of `defineProperty`, which costs a move 6%.
    "@trpc/server": "./node_modules/@trpc/server/src",
    // Its main build is UMD, whose inner `require` calls cannot be bundled.
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
  },
  // The CommonJS packages in the bundle expect these two.
  banner: {
    js: [
      'import { createRequire as parlourRequire } from "node:module";',
      "const require = parlourRequire(import.meta.url);",
      "const __dirname = import.meta.dirname;",
    ].join("\n"),
  },
  logLevel: "warning",
});
for (const asset of ASSETS) {
  await cp(new URL(import.meta.resolve(asset)), join(dist, "assets", basename(asset)));
}
// fontkit's tables of characters look for this beside their own code.
await cp(new URL(import.meta.resolve("unicode-properties/data.trie")), join(dist, "data.trie"));
await chmod(join(dist, "parlour.js"), 0o755);

import js from "@eslint/js";
import nx from "@nx/eslint-plugin";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const tests = ["**/*.test.{ts,tsx}", "**/testing/**", "e2e/**", "*.config.ts"];
const gameLibraries = ["engine", "cluedo", "nox", "games"];
const serverLibraries = [...gameLibraries, "store", "table", "host", "api"];

/** Which projects each one may import. A project's tag is its folder's name. */
const mayImport = {
  engine: [],
  cluedo: ["engine"],
  nox: ["engine"],
  games: ["engine", "cluedo", "nox"],
  store: [],
  table: [...gameLibraries, "store"],
  host: [...gameLibraries, "store", "table"],
  api: [...gameLibraries, "store", "table", "host"],
  server: serverLibraries,
  client: [...gameLibraries, "table"],
  ui: gameLibraries,
  "cluedo-ui": ["engine", "cluedo", "ui"],
  "nox-ui": ["engine", "nox", "ui"],
  "games-ui": [...gameLibraries, "ui", "cluedo-ui", "nox-ui"],
  web: [...gameLibraries, "table", "client", "ui", "games-ui"],
  replay: [...gameLibraries, "table", "ui", "games-ui"],
  root: ["tools"],
  tools: [...serverLibraries, "server", "ui", "games-ui", "cluedo-ui", "nox-ui"],
  e2e: [...serverLibraries, "server", "ui", "games-ui", "cluedo-ui", "nox-ui", "tools"],
};

const boundaries = (allow) => [
  "error",
  {
    allow: [...allow, "../../../../package.json"],
    checkDynamicDependenciesExceptions: ["@parlour/.*"],
    depConstraints: Object.entries(mayImport).map(([sourceTag, onlyDependOnLibsWithTags]) => ({
      sourceTag,
      onlyDependOnLibsWithTags,
    })),
  },
];

export default defineConfig(
  globalIgnores(["**/{node_modules,dist,out,.next,.nx}", "**/next-env.d.ts", "playwright-report"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: "./tsconfig.json" } },
    plugins: { "@nx": nx },
    rules: {
      "@nx/enforce-module-boundaries": boundaries([]),
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      eqeqeq: "error",
    },
  },
  {
    files: ["apps/{web,replay}/**", "libs/{client,ui,*-ui}/**"],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    // Nx cannot tell a type from a value, so the router is let through there and narrowed here.
    files: ["apps/{web,replay}/**"],
    rules: {
      "@nx/enforce-module-boundaries": boundaries(["@parlour/api"]),
      "@typescript-eslint/no-restricted-imports": [
        "error",
        { paths: [{ name: "@parlour/api", allowTypeImports: true }] },
      ],
    },
  },
  {
    // `ws` declares its classes twice, and Fastify's plugin and tRPC each import another copy.
    files: ["apps/server/src/http/sockets.ts"],
    rules: { "@typescript-eslint/no-unsafe-class-instance-assignment": "off" },
  },
  {
    // Game libraries are pure: the clock, randomness and I/O are handed to them.
    files: [`libs/{${gameLibraries.join(",")}}/**`],
    ignores: tests,
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "setTimeout", "process", "fetch"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
      "no-restricted-imports": ["error", { patterns: ["node:*", "react", "react-*"] }],
    },
  },
  {
    files: [...tests, "**/*.{js,mjs,mts}"],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: {
      globals: { process: "readonly", console: "readonly", URL: "readonly", crypto: "readonly" },
    },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "off" },
  },
);

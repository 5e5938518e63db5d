import { builtinModules } from "node:module";
import js from "@eslint/js";
import nx from "@nx/eslint-plugin";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const GAMES = ["cluedo", "nox"];

const tests = ["**/*.test.{ts,tsx}", "**/testing/**", "e2e/**", "*.config.ts"];
const gameUis = GAMES.map((game) => `${game}-ui`);
const table = ["engine", "games", "table"];
const backEnd = [...table, "store", "host", "players", "api"];
const everyLibrary = [
  ...backEnd,
  ...GAMES,
  "server",
  "local",
  "client",
  "ui",
  ...gameUis,
  "games-ui",
  "preview",
];

/** Which projects each one may import. A project's tag is its folder's name. */
const mayImport = {
  engine: [],
  ...Object.fromEntries(GAMES.map((game) => [game, ["engine"]])),
  games: ["engine", ...GAMES],
  table: ["engine", "games"],
  store: [],
  host: [...table, "store"],
  players: [...table, "store", "host"],
  api: [...table, "store", "host", "players"],
  server: [...backEnd, "preview"],
  local: table,
  client: [...table, "local", "games-ui"],
  ui: ["engine"],
  ...Object.fromEntries(GAMES.map((game) => [`${game}-ui`, ["engine", game, "ui"]])),
  "games-ui": ["engine", "games", "ui", ...gameUis],
  preview: [...table, "ui", "games-ui"],
  web: [...table, "local", "client", "ui", "games-ui"],
  replay: [...table, "local", "ui", "games-ui"],
  root: ["tools"],
  tools: everyLibrary,
  e2e: [...everyLibrary, "tools"],
};

/** What a project's tests may import as well. */
const testsMayImport = {
  table: GAMES,
  host: GAMES,
  local: GAMES,
  api: GAMES,
  server: GAMES,
  client: [...GAMES, ...backEnd, "server"],
  "games-ui": GAMES,
  web: GAMES,
  replay: GAMES,
};

/** These may name the router's types. */
const callers = ["client", "web", "replay"];

function boundaries(extra = {}) {
  const depConstraints = Object.entries(mayImport).map(([sourceTag, tags]) => ({
    sourceTag,
    onlyDependOnLibsWithTags: [
      ...tags,
      ...(extra[sourceTag] ?? []),
      // Nx cannot tell a type from a value, so the router is let through here and narrowed below.
      ...(callers.includes(sourceTag) ? ["api"] : []),
    ],
  }));
  const options = {
    // The second is read before anything is installed, when no package's name can be imported.
    allow: ["../../../../package.json", "../../libs/store/src/sqlite/node-releases.mjs"],
    checkDynamicDependenciesExceptions: ["@parlour/.*"],
    depConstraints,
  };
  return { "@nx/enforce-module-boundaries": ["error", options] };
}

export default defineConfig(
  globalIgnores(["**/{node_modules,dist,out,.next,.nx}", "**/next-env.d.ts", "playwright-report"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: "./tsconfig.json" } },
    plugins: { "@nx": nx },
    rules: {
      ...boundaries(),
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
  { files: tests, rules: boundaries(testsMayImport) },
  // These commands are one game's own.
  { files: ["apps/server/src/cli/{case,deduce}.ts"], rules: boundaries({ server: ["cluedo"] }) },
  {
    files: [`{apps,libs}/{${callers.join(",")}}/**`],
    ignores: tests,
    rules: {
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
    // The games and the table are pure: the clock, randomness and I/O are handed to them.
    files: [`libs/{${[...table, ...GAMES].join(",")}}/**`],
    ignores: tests,
    rules: {
      "no-restricted-globals": [
        "error",
        ...["performance", "setTimeout", "setInterval", "setImmediate", "crypto", "fetch"],
        ...["process", "Buffer", "globalThis", "window", "self", "document", "localStorage"],
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random" },
        { object: "Date", property: "now" },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "NewExpression[callee.name=Date][arguments.length=0], CallExpression[callee.name=Date]",
          message: "Take the time as an argument.",
        },
      ],
      "no-restricted-imports": [
        "error",
        { paths: builtinModules, patterns: ["node:*", "react", "react-*", "@xstate/react"] },
      ],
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

import { defineConfig } from "vitest/config";

const IGNORED = ["**/node_modules/**", "**/.next/**"];
/** These leave no global changed, so a worker loads their modules once and not for each file. */
const SHARING = [
  "apps/server/src/behaviour/**/*.test.ts",
  "libs/{engine,cluedo,nox,games,table,host,players}/**/*.test.ts",
];
const ALL = ["{apps,libs,tools,examples}/**/*.test.{ts,tsx}"];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: "shared", include: SHARING, exclude: IGNORED, isolate: false },
      },
      {
        extends: true,
        test: { name: "isolated", include: ALL, exclude: [...IGNORED, ...SHARING] },
      },
    ],
    // The default would leave one of two cores idle.
    maxWorkers: "100%",
    // Nx forces colour on, and with NO_COLOR set too, every Node that a test starts would warn of it.
    env: { FORCE_COLOR: "0" },
    // Generous, because tests wait for conditions: only a hang should ever meet this.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,libs,tools,examples}/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/.next/**"],
    // The default would leave one of two cores idle.
    maxWorkers: "100%",
    // Nx forces colour on, and with NO_COLOR set too, every Node that a test starts would warn of it.
    env: { FORCE_COLOR: "0" },
    // Generous, because tests wait for conditions: only a hang should ever meet this.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

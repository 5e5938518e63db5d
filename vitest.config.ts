import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,libs,tools,examples}/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/.next/**"],
    // Generous, because tests wait for conditions: only a hang should ever meet this.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

import type { NextConfig } from "next";

const config: NextConfig = {
  output: "export",
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Few large files compress better than many small ones, and need fewer round trips.
    turbopackChunking: { minChunkSize: 100_000, maxMergeChunkSize: 200_000, requestCost: 200_000 },
  },
  // Types are checked apart from the build, by `npm run typecheck`.
  typescript: { ignoreBuildErrors: true },
};

export default config;

import type { NextConfig } from "next";

const config: NextConfig = {
  output: "export",
  agentRules: false,
  experimental: { agentUpgrade: false },
  // Types are checked apart from the build, by `npm run typecheck`.
  typescript: { ignoreBuildErrors: true },
};

export default config;

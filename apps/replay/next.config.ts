import type { NextConfig } from "next";

const config: NextConfig = {
  output: "export",
  basePath: "/replay",
  trailingSlash: true,
  agentRules: false,
  experimental: { agentUpgrade: false },
  // The whole workspace is type-checked at once, by `npm run typecheck`.
  typescript: { ignoreBuildErrors: true },
};

export default config;

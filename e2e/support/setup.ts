import { join } from "node:path";
import { build } from "esbuild";
import { ENTRY } from "./parlour";

/** Every test starts a server, so its entry is compiled once for them all. */
export default async function setUp() {
  const entryPoints = [join(import.meta.dirname, "entry.ts")];
  await build({ entryPoints, outfile: ENTRY, bundle: true, platform: "node", format: "esm" });
}

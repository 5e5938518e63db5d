import { join } from "node:path";
import { build } from "esbuild";

/** The text of `/service-worker.js`. */
export async function bundleServiceWorker(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "../../apps/web/src/service-worker/index.ts")],
    bundle: true,
    write: false,
    target: "es2022",
    minify: true,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** Lays both exported sites out in `dist/sites`, compressed ahead so that serving them is cheap. */
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { keptFiles } from "./kept-files";
import { partsOf } from "./parts";
import { bundleServiceWorker } from "./service-worker";

const root = join(import.meta.dirname, "../..");
const sites = join(root, "dist/sites");
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } };

await rm(sites, { recursive: true, force: true });
await cp(join(root, "apps/web/out"), sites, { recursive: true });
await cp(join(root, "apps/replay/out"), join(sites, "replay"), { recursive: true });

await writeFile(join(sites, "service-worker.js"), await bundleServiceWorker());
const built = { ...(await keptFiles(sites)), tableParts: await partsOf(sites, "t.html") };
await writeFile(join(sites, "build.json"), JSON.stringify(built));

const files = await readdir(sites, { recursive: true });
await Promise.all(
  files
    .filter((name) => /\.(js|css|svg)$/.test(name))
    .map(async (name) => {
      const file = join(sites, name);
      const bytes = await readFile(file);
      await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
      await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, BROTLI));
    }),
);

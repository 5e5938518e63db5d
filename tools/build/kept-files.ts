import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const WANTED = /(_next\/static\/.*\.(js|css|woff2)|\.(html|svg|png|webmanifest))$/;
/** A link's preview, Next's lists for routers that the sites do not use, and letters of other languages. */
const UNWANTED = /^preview\.png$|Manifest\.js$|-(ext|vietnamese)-.*\.woff2$/;

/** The addresses of the files that the service worker keeps, and an id that changes with any of them or any page. */
export async function keptFiles(sites: string): Promise<{ id: string; files: string[] }> {
  const names = (await readdir(sites, { recursive: true }))
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => WANTED.test(name) && !UNWANTED.test(name))
    .sort();
  const hash = createHash("sha256");
  const unused = new Set<string>();
  for (const name of names) {
    const content = await readFile(join(sites, name));
    hash.update(name).update(content);
    if (!name.endsWith(".html")) continue;
    // The server lists the pages. No browser that has service workers runs a `noModule` script.
    unused.add(`/${name}`);
    for (const [, path = ""] of String(content).matchAll(/src="([^"]+)" noModule/g))
      unused.add(path);
  }
  const files = names.map((name) => `/${name}`).filter((path) => !unused.has(path));
  return { id: hash.digest("hex").slice(0, 16), files };
}

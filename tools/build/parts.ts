import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** `loadPart("part:nox/ui", () => import("./ui"))` as Turbopack writes it, with its loader's number. */
const NAMED = /"part:([\w/-]+)",\(\)=>\w+\.A\((\d+)\)/g;
/** A loader, with the files that it fetches. */
const LOADER = /(\d+),\w+=>{\w+\.v\(\w+=>Promise\.all\((\[[^\]]*\])/g;

/** The addresses of the files that an exported page fetches for each named part. Next lists them nowhere. */
export async function partsOf(sites: string, page: string): Promise<Record<string, string[]>> {
  const html = await readFile(join(sites, page), "utf8");
  const scripts = await Promise.all(
    Array.from(html.matchAll(/<script src="([^"]+)"/g), ([, path = ""]) =>
      readFile(join(sites, path), "utf8"),
    ),
  );
  const code = scripts.join();
  const loaders = new Map(
    Array.from(code.matchAll(LOADER), ([, id, files = ""]) => [id, JSON.parse(files) as string[]]),
  );
  return Object.fromEntries(
    Array.from(code.matchAll(NAMED), ([, name = "", id]) => [
      name,
      (loaders.get(id) ?? []).map((file) => `/_next/${file}`),
    ]),
  );
}

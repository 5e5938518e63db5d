import { mkdir, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, type Page } from "@playwright/test";

const DIST = join(import.meta.dirname, "../../dist");

/** For `visitor`. */
export const WITH_WORKER = { serviceWorkers: "allow" } as const;

/** Waits until the service worker has the whole of the release that this page belongs to. */
export async function untilKept(page: Page) {
  const id = await page.locator("meta[name=release]").getAttribute("content");
  const keptIds = () =>
    page.evaluate(async () => {
      const names = await caches.keys();
      const lists = await Promise.all(
        names.map((cacheName) => caches.match("/release.json", { cacheName })),
      );
      return Promise.all(lists.map(async (list) => (await list?.json())?.id));
    });
  await expect.poll(keptIds, { intervals: [500], timeout: 90_000 }).toContain(id);
}

/** Lays out in `built` a later release, which has none of this one's scripts under the same name. */
export async function buildLaterRelease(built: string) {
  const moved = (text: string) => text.replaceAll("static/chunks/", "static/later/");
  for (const entry of await readdir(join(DIST, "sites"), {
    recursive: true,
    withFileTypes: true,
  })) {
    if (!entry.isFile() || /\.(br|gz)$/.test(entry.name)) continue;
    const from = join(entry.parentPath, entry.name);
    const to = moved(from.replace(DIST, built).replaceAll("\\", "/"));
    await mkdir(dirname(to), { recursive: true });
    // Latin-1 leaves the bytes of a font or a picture as they are.
    const text = moved(await readFile(from, "latin1"));
    const isOwn = entry.name === "service-worker.js";
    await writeFile(to, isOwn ? `${text};` : text.replace(/^{"id":"/, "$&later"), "latin1");
  }
  for (const name of ["server.js", "bot-worker.js"])
    await symlink(join(DIST, name), join(built, name));
}

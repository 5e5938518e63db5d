// Each release has a cache of its own. Its list goes in last, so a cache that has one is whole.
import type { Release } from "@parlour/api";
import { openTabs } from "./scope";

const LIST = "/release.json";
const PREFIX = "parlour-release-";
/** A page of an earlier release may be open, and still has parts to load. */
const KEPT_RELEASES = { withOneTab: 2, withMore: 5 };
/** A page that is opening has the link to itself for this long. */
const GIVE_WAY_MS = 3_000;

let resumeAt = 0;

/** These files never change, as their names hold a hash of their content. */
export function isHashed(path: string): boolean {
  return path.includes("/_next/static/");
}

export function giveWay(): void {
  resumeAt = Date.now() + GIVE_WAY_MS;
}

/** The newest first. */
async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

export async function newestWhole(): Promise<{ release: Release; cacheName: string } | undefined> {
  for (const cacheName of await cacheNames()) {
    const list = await caches.match(LIST, { cacheName });
    if (list) return { release: (await list.json()) as Release, cacheName };
  }
  return undefined;
}

async function download(path: string): Promise<Response> {
  while (Date.now() < resumeAt)
    await new Promise((wake) => setTimeout(wake, resumeAt - Date.now()));
  const answer = await fetch(path, { priority: "low", redirect: "error" });
  if (!answer.ok) throw new Error(`${path} gave ${answer.status}.`);
  // Without an address of its own, it leaves a web worker the one that it was started with, which
  // holds its settings after the "#".
  const copy = new Response(await answer.blob(), answer);
  copy.headers.delete("vary");
  return copy;
}

/** One file at a time, so that a game on a slow link is not held up. */
async function fill(cache: Cache, release: Release): Promise<void> {
  for (const path of release.files) {
    if (await cache.match(path)) continue;
    const known = isHashed(path) ? await caches.match(path) : undefined;
    await cache.put(path, known ?? (await download(path)));
  }
  for (const { address } of release.pages) await cache.put(address, await download(address));
  await cache.put(LIST, new Response(JSON.stringify(release)));
}

async function keepCurrent(): Promise<void> {
  const release = (await (await download(LIST)).json()) as Release;
  const name = PREFIX + release.id;
  if ((await newestWhole())?.release.id !== release.id) {
    // After a step back to an earlier release, that one must become the newest.
    const [newest = ""] = await cacheNames();
    await fill(
      await caches.open(newest.startsWith(name) ? newest : `${name}-${Date.now()}`),
      release,
    );
  }
  const most = (await openTabs()).length > 1 ? KEPT_RELEASES.withMore : KEPT_RELEASES.withOneTab;
  await dropAllBut(most);
}

/** Unfinished caches go too. */
async function dropAllBut(most: number): Promise<void> {
  let kept = 0;
  for (const cacheName of await cacheNames()) {
    const isWhole = (await caches.match(LIST, { cacheName })) !== undefined;
    if (!isWhole || ++kept > most) await caches.delete(cacheName);
  }
}

/** Fetches what it lacks of the server's release. After a failure, the next page has it go on. */
export async function keepRelease(): Promise<void> {
  await navigator.locks.request(PREFIX, () => keepCurrent().catch(() => undefined));
}

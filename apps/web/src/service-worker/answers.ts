import { giveWay, isHashed, newestWhole } from "./releases";
import type { FetchEvent } from "./scope";

/** In a tunnel a request neither fails nor comes back. */
const PATIENCE_MS = 3_000;
/** Of what is not a page or hashed, only such files are in a release. */
const PICTURE = /\.(svg|png|webmanifest)$/;

/** `route` is as the server has it, such as `/t/:table`. */
function leadsTo(route: string, path: string): boolean {
  const [start = "", parameter] = route.split(":");
  const trimmed = (text: string): string => text.replace(/\/$/, "");
  return parameter === undefined ? trimmed(path) === trimmed(start) : path.startsWith(start);
}

async function keptCopy(path: string): Promise<Response | undefined> {
  const whole = await newestWhole();
  if (!whole) return undefined;
  const page = whole.release.pages.find(({ routes }) =>
    routes.some((route) => leadsTo(route, path)),
  );
  return caches.match(PICTURE.test(path) ? path : (page?.address ?? path), {
    cacheName: whole.cacheName,
  });
}

/** The server's answer, unless it is late, or is a proxy's word that the server is gone. */
async function serverFirst(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer && answer.status < 500) return answer;
  return (await keptCopy(path).catch(() => undefined)) ?? fresh;
}

async function keptFirst(request: Request, path: string): Promise<Response> {
  return (await caches.match(path).catch(() => undefined)) ?? fetch(request);
}

/** Answers for the sites' own pages and files. It keeps nothing that passes through it. */
export function answer(event: FetchEvent): void {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  const isPage = request.mode === "navigate" && !pathname.endsWith(".json");
  if (isPage) giveWay();
  if (isHashed(pathname)) event.respondWith(keptFirst(request, pathname));
  else if (isPage || PICTURE.test(pathname)) event.respondWith(serverFirst(request, pathname));
}

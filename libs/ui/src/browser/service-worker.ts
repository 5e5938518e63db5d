import type { Locale } from "../language/locale";

/** By then the page has fetched what it needs for itself. */
const QUIET_MS = 3_000;

/** Its address carries the language, for when it has to subscribe to notices with no page open. */
export async function startWorker(language: Locale): Promise<ServiceWorkerRegistration> {
  const { serviceWorker } = navigator;
  // With the server gone, the worker that is there already will do.
  await serviceWorker
    .register(`/service-worker.js?language=${language}`)
    .catch((error: unknown) => {
      if (!serviceWorker.controller) throw error;
    });
  return serviceWorker.ready;
}

/** Soon has the service worker keep both sites, for when there is no network. Gives the function that calls it off. */
export function keepSites(language: Locale): () => void {
  // Parlour's server adds the tag. Another host of the replay site has no worker to give.
  if (!("serviceWorker" in navigator) || !document.querySelector("meta[name=release]"))
    return () => undefined;
  const keep = (): void =>
    void startWorker(language).then(
      ({ active }) => active?.postMessage("keep"),
      () => undefined,
    );
  const timer = setTimeout(keep, QUIET_MS);
  addEventListener("online", keep);
  return () => {
    clearTimeout(timer);
    removeEventListener("online", keep);
  };
}

import { useMe } from "@parlour/client";

export function isBigScreen(): boolean {
  return new URLSearchParams(location.search).has("tv");
}

/** A link that opens on other devices too: never `localhost`, if the server knows better. */
export function useOutsideLink(path: string): string | undefined {
  const me = useMe();
  return me && (me.publicOrigin ?? location.origin) + path;
}

/**
 * Opens another page. It settles only if the back button brings this one out of the browser's
 * cache, so a request that ends with it stays busy until then, and no longer.
 */
export function goTo(address: string): Promise<void> {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) resolve();
    });
  });
}

import { useMe } from "@parlour/client";
import { usePreference } from "@parlour/ui";

export function isBigScreen(): boolean {
  return new URLSearchParams(location.search).has("tv");
}

/** The server's address for other devices: never `localhost`, if the server knows better. */
export function useOutsideOrigin(): [string | undefined, (origin: string) => void] {
  const me = useMe();
  const [chosen, choose] = usePreference("network", "");
  // The machine may have left the network that was chosen.
  const network = me?.networks.find(({ origin }) => origin === chosen);
  return [me && (network?.origin ?? me.publicOrigin ?? location.origin), choose];
}

export function useOutsideLink(path: string): string | undefined {
  const [origin] = useOutsideOrigin();
  return origin && origin + path;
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

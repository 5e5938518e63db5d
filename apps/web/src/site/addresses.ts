import { useMe } from "@parlour/client";
import { useFriendsOrigin } from "@parlour/ui";

export function isBigScreen(): boolean {
  // A chat app may have left a full stop or a bracket on the link.
  return /[?&]tv\b/.test(location.search);
}

/** The server's address for other devices: never `localhost`, if the server knows better. */
export function useOutsideOrigin(): [string | undefined, (origin: string) => void] {
  return useFriendsOrigin(useMe());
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

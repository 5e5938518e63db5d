import { usePreference } from "./preference";

/** Where the server says that it can be reached, in `session.me`. */
export interface ServerAddresses {
  readonly publicOrigin: string | null;
  readonly networks: readonly { readonly origin: string }[];
}

/** The origin for links that others will open: never `localhost`, if the server knows better. */
export function useFriendsOrigin(
  server: ServerAddresses | undefined,
): [string | undefined, (origin: string) => void] {
  const [chosen, choose] = usePreference("network", "");
  // The machine may have left the network that was chosen.
  const network = server?.networks.find(({ origin }) => origin === chosen);
  return [server && (network?.origin ?? server.publicOrigin ?? location.origin), choose];
}

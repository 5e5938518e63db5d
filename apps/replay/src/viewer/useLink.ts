import { useFriendsOrigin, type ServerAddresses } from "@parlour/ui";
import { useEffect, useState } from "react";

async function askServer(signal: AbortSignal): Promise<ServerAddresses | undefined> {
  const response = await fetch("/trpc/session.me", { signal });
  const body = (await response.json()) as { result?: { data: ServerAddresses } };
  return body.result?.data;
}

/**
 * One of the server's addresses in full, as an invitation would give it. The server is asked ahead,
 * because Safari copies only during the tap itself.
 */
export function useLink(address: string | undefined): string | undefined {
  const [server, setServer] = useState<ServerAddresses>();
  const isWanted = address !== undefined;
  useEffect(() => {
    if (!isWanted) return;
    const job = new AbortController();
    // With no answer, the page's own origin will do.
    askServer(job.signal).then(setServer, () => undefined);
    return () => job.abort();
  }, [isWanted]);
  const [origin = location.origin] = useFriendsOrigin(server);
  return address && origin + address;
}

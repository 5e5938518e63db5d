// With the server out of reach, a game against bots is played on this device.
import { useConnectionStatus, type Client } from "@parlour/client";
import { useQuery } from "@tanstack/react-query";

/** Whether the service worker could open another page. Without one, leaving this page would lose it. */
async function areSitesKept(): Promise<boolean> {
  if (!("serviceWorker" in navigator) || !navigator.serviceWorker.controller) return false;
  return (await caches.match("/release.json").catch(() => undefined)) !== undefined;
}

/** While the page is still connecting, it waits to see. */
export async function playsLocally(client: Client): Promise<boolean> {
  return (await areSitesKept()) && !(await client.isInReach());
}

export function usePlaysLocally(): boolean {
  const isOffline = useConnectionStatus() === "offline";
  const { data } = useQuery({ queryKey: ["kept"], queryFn: areSitesKept, enabled: isOffline });
  return isOffline && data === true;
}

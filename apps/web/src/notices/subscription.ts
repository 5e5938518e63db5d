import { isTemporary, useClient, useMe, type Client } from "@parlour/client";
import { readPreference, startWorker, useLocale, type Locale } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import { WANTED } from "./KeepNotices";
import { runningWorker } from "./worker";

/** A browser has one subscription for all its tabs, so they change it one at a time. */
const LOCK = "parlour-push";

/** `tabOnly`: the browser has no push service, or none that the server posts to. */
export type Reach = "off" | "pending" | "push" | "tabOnly";

function isMadeFor({ options }: PushSubscription, key: string): boolean {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

async function subscribeBrowser(
  key: string,
  language: Locale,
): Promise<PushSubscription | undefined> {
  // It may have been turned off while the server was being asked for its key.
  if (!readPreference<boolean>(WANTED, false)) return undefined;
  const { pushManager } = await startWorker(language);
  const held = await pushManager.getSubscription();
  if (held && isMadeFor(held, key)) return held;
  await held?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function subscribe({ api }: Client, language: Locale): Promise<Reach> {
  const { key } = await api.push.key.query();
  const subscription = await navigator.locks
    .request(LOCK, () => subscribeBrowser(key, language))
    .catch(() => undefined);
  if (!subscription) return "tabOnly";
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await api.push.subscribe.mutate({
    endpoint: subscription.endpoint,
    keys: { p256dh, auth },
    language,
  });
  return "push";
}

/** The browser's side comes first, as that alone is enough to stop the notices. */
export async function unsubscribe(client: Client): Promise<void> {
  const endpoint = await navigator.locks.request(LOCK, async () => {
    const held = await (await runningWorker())?.pushManager.getSubscription();
    await held?.unsubscribe();
    return held?.endpoint;
  });
  if (endpoint) await client.untilAnswered(() => client.api.push.unsubscribe.mutate({ endpoint }));
}

/**
 * Subscribes this browser for its guest. Like every query it runs again on each new connection,
 * which may be another guest's, or to a server with other keys.
 */
export function useSubscription(isOn: boolean): Reach {
  const client = useClient();
  const language = useLocale();
  const enabled = Boolean(useMe()?.name) && isOn;
  const { data, isError } = useQuery({
    queryKey: ["push", language, enabled],
    queryFn: () => subscribe(client, language),
    enabled,
    gcTime: 0,
    // A browser that could not reach its push service tries again when the player comes back.
    staleTime: ({ state }) => (state.data === "push" ? Infinity : 0),
    retry: (_count, error) => isTemporary(error),
  });
  if (!enabled) return "off";
  return isError ? "tabOnly" : (data ?? "pending");
}

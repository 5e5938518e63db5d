// A notification's tag is the path of its table, so a table has one at a time.
import { openTabs, worker } from "./scope";

/** A page that was put to sleep just after it told of something is pushed the same within this time. */
const REPEAT_MS = 60_000;

export type PushedNotice = Readonly<
  Record<"kind" | "title" | "body" | "language" | "path", string>
>;

export async function show({ kind, title, body, language, path }: PushedNotice): Promise<void> {
  const earlier = await worker.registration.getNotifications({ tag: path });
  const isRepeat = earlier.some((notification) => {
    const data = notification.data as { kind: string; shownByPageAt: number } | null | undefined;
    return data?.kind === kind && Date.now() - data.shownByPageAt < REPEAT_MS;
  });
  // Safari does not replace by tag.
  for (const notification of earlier) notification.close();
  // Even a repeat is shown: browsers end the subscription of a site whose pushes show nothing.
  await worker.registration.showNotification(title, {
    body,
    lang: language,
    tag: path,
    icon: "/icon-192.png",
    ...(isRepeat ? { silent: true } : { renotify: true }),
  });
}

export async function openTable(path: string): Promise<void> {
  const tab = (await openTabs()).find(({ url }) => {
    const { pathname, searchParams } = new URL(url);
    return pathname.startsWith(path) && !searchParams.has("tv");
  });
  await (tab ? tab.focus() : worker.clients.openWindow(path));
}

/** The server finds the old subscription expired by itself. */
export async function subscribeAgain(given: PushSubscription | null | undefined): Promise<void> {
  const answer = await fetch("/trpc/push.key");
  const { result } = (await answer.json()) as { result: { data: { key: string } } };
  const options = { userVisibleOnly: true, applicationServerKey: result.data.key };
  const subscription = given ?? (await worker.registration.pushManager.subscribe(options));
  const language = new URL(location.href).searchParams.get("language") ?? "en";
  await fetch("/trpc/push.subscribe", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ...subscription.toJSON(), language }),
  });
}

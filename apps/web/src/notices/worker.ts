import { startWorker, type Locale } from "@parlour/ui";

export async function runningWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return "serviceWorker" in navigator ? navigator.serviceWorker.getRegistration() : undefined;
}

/** Closes the notification of the table at this path. */
export async function takeDown(path: string): Promise<void> {
  const shown = await runningWorker()
    .then((worker) => worker?.getNotifications({ tag: path }))
    .catch(() => undefined);
  for (const notification of shown ?? []) notification.close();
}

export interface PageNotice {
  readonly kind: "turn" | "warning" | "rematch";
  readonly title: string;
  readonly body: string;
  readonly language: Locale;
  readonly path: string;
}

/** Shows what the server does not push, as this tab is open. Gives the function that takes it down. */
export function notify({ kind, title, body, language, path }: PageNotice): () => void {
  const data = { kind, shownByPageAt: Date.now() };
  // The others silently replace one that is showing, which may be the same thing, pushed.
  const renotify = kind === "warning";
  const options = { body, lang: language, tag: path, icon: "/icon-192.png", data, renotify };
  const shown = startWorker(language)
    .then((worker) => worker.showNotification(title, options))
    // Permission may have been withdrawn since. The tab's title still tells.
    .catch(() => undefined);
  return () => void shown.then(() => takeDown(path));
}

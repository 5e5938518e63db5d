// The site's service worker. It shows pushed notices, and caches nothing.
// A notification's tag is the path of its table, so a table has one at a time.
const worker = globalThis;

/** A page that was put to sleep just after it told of something is pushed the same within this time. */
const REPEAT_MS = 60_000;

async function show({ kind, title, body, language, path }) {
  const earlier = await worker.registration.getNotifications({ tag: path });
  const isRepeat = earlier.some(
    ({ data }) => data?.kind === kind && Date.now() - data.shownByPageAt < REPEAT_MS,
  );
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

async function openTable(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => {
    const { pathname, searchParams } = new URL(url);
    return pathname.startsWith(path) && !searchParams.has("tv");
  });
  await (tab ? tab.focus() : worker.clients.openWindow(path));
}

/** The server finds the old subscription expired by itself. */
async function subscribeAgain(given) {
  const answer = await worker.fetch("/trpc/push.key");
  const options = {
    userVisibleOnly: true,
    applicationServerKey: (await answer.json()).result.data.key,
  };
  const subscription = given ?? (await worker.registration.pushManager.subscribe(options));
  const language = new URL(worker.location.href).searchParams.get("language") ?? "en";
  await worker.fetch("/trpc/push.subscribe", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ...subscription.toJSON(), language }),
  });
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

worker.addEventListener("pushsubscriptionchange", (event) =>
  event.waitUntil(subscribeAgain(event.newSubscription)),
);

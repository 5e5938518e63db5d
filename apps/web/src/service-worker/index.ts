// The one service worker of both sites. `tools/build/service-worker.ts` bundles it.
import { answer } from "./answers";
import { openTable, show, subscribeAgain, type PushedNotice } from "./notices";
import { keepRelease } from "./releases";
import { worker } from "./scope";

// It holds no release of its own, and answers for pages of any. So a new one can wait until the tabs
// have closed, and no page is ever opening while one worker hands over to another.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("fetch", answer);

worker.addEventListener("push", (event) =>
  event.waitUntil(show(event.data.json() as PushedNotice)),
);
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
worker.addEventListener("pushsubscriptionchange", (event) =>
  event.waitUntil(subscribeAgain(event.newSubscription)),
);

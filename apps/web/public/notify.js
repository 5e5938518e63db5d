// A service worker for notifications alone: it caches nothing and sees no request.
// A notification's tag is the path of its table.
const worker = globalThis;

async function openTable(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.endsWith(path));
  await (tab ? tab.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

import { readPreference, say, Switch, usePreference } from "@parlour/ui";
import type { ReactNode } from "react";
import { useTableText } from "./messages";

const WANTED = "notify";
const WORKER = "/notify.js";

/** Browsers offer notifications to secure pages only, and phones only through a service worker. */
function isOffered(): boolean {
  return "Notification" in window && "serviceWorker" in navigator;
}

/** Shows a notification, if the player has asked for them. Gives the function that takes it down. */
export function notify(title: string, body: string): () => void {
  if (!isOffered() || !readPreference<boolean>(WANTED, false)) return () => undefined;
  const tag = location.pathname;
  const shown = navigator.serviceWorker
    .register(WORKER)
    .then(() => navigator.serviceWorker.ready)
    .then(async (worker) => {
      await worker.showNotification(title, { body, tag, icon: "/icon-192.png" });
      return worker.getNotifications({ tag });
    })
    // Permission may have been withdrawn since. The tab's title still tells.
    .catch(() => []);
  return () => void shown.then((all) => all.forEach((one) => one.close()));
}

export function NotificationSwitch(): ReactNode {
  const t = useTableText();
  const [isWanted, setWanted] = usePreference(WANTED, false);
  if (!isOffered()) return null;
  const change = async (on: boolean): Promise<void> => {
    const isAllowed = on && (await Notification.requestPermission()) === "granted";
    if (on && !isAllowed) say(t("notify.blocked"));
    setWanted(isAllowed);
  };
  return (
    <Switch
      label={t("notify.label")}
      checked={isWanted && Notification.permission === "granted"}
      onChange={(on) => void change(on)}
    />
  );
}

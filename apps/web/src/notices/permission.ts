import { usePreference } from "@parlour/ui";
import { useSyncExternalStore } from "react";
import { WANTED } from "./KeepNotices";

/** Why this browser can show no notification. */
export type Obstacle = "insecure" | "homeScreen" | "unsupported" | "blocked";

type Permission = Obstacle | "default" | "granted";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isAppleTab(): boolean {
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && !matchMedia("(display-mode: standalone)").matches;
}

function permission(): Permission {
  if (!isSecureContext) return "insecure";
  // Phones show notifications only through a service worker.
  if (!("Notification" in window && "serviceWorker" in navigator)) {
    return isAppleTab() ? "homeScreen" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : Notification.permission;
}

const ASKED = "parlour-permission";

/** It is changed in the browser's own settings, from which the player comes back to the page. */
function watchPermission(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["focus", "visibilitychange", ASKED])
    addEventListener(type, listener, listening);
  return () => listening.abort();
}

export interface NoticeChoice {
  readonly isOn: boolean;
  readonly obstacle: Obstacle | undefined;
  /** Browsers ask for permission only during a tap. */
  readonly choose: (on: boolean) => Promise<void>;
}

export function useNoticeChoice(): NoticeChoice {
  const [isWanted, setWanted] = usePreference(WANTED, false);
  const now = useSyncExternalStore<Permission>(watchPermission, permission, () => "default");
  return {
    isOn: isWanted && now === "granted",
    obstacle: now === "default" || now === "granted" ? undefined : now,
    async choose(on) {
      setWanted(on && (await Notification.requestPermission()) === "granted");
      dispatchEvent(new Event(ASKED));
    },
  };
}

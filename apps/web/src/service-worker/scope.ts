// TypeScript's own types for a service worker cannot share a program with those for a page.

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends Lasting {
  readonly request: Request;
  respondWith(answer: Promise<Response>): void;
}

interface Events {
  activate: Lasting;
  message: Lasting;
  fetch: FetchEvent;
  push: Lasting & { readonly data: { json(): unknown } };
  notificationclick: Lasting & { readonly notification: Notification };
  pushsubscriptionchange: Lasting & { readonly newSubscription?: PushSubscription | null };
}

interface Tab {
  readonly url: string;
  focus(): Promise<unknown>;
}

interface Scope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(which: { type: "window"; includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(path: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
  ): void;
}

export const worker = globalThis as unknown as Scope;

export function openTabs(): Promise<Tab[]> {
  return worker.clients.matchAll({ type: "window", includeUncontrolled: true });
}

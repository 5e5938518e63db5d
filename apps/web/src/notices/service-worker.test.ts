import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, it, vi } from "vitest";

const SCRIPT = readFileSync(join(import.meta.dirname, "../../public/notify.js"), "utf8");
const NOTICE = { kind: "turn", title: "Ваш ход", body: "…", language: "ru", path: "/t/abc" };

function startWorker({ showing = [], tabs = [] }) {
  const listeners = {};
  const [showNotification, openWindow] = [vi.fn(), vi.fn()];
  runInNewContext(SCRIPT, {
    URL,
    addEventListener: (type, listener) => (listeners[type] = listener),
    registration: { showNotification, getNotifications: async () => showing },
    clients: { openWindow, matchAll: async () => tabs },
  });
  const send = (type, event) =>
    new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  return { send, showNotification, openWindow };
}

it.each([
  ["a push before it", undefined, { renotify: true }],
  ["the page's, of an earlier turn", { kind: "turn", shownByPageAt: 0 }, { renotify: true }],
  [
    "the page's, of something else",
    { kind: "rematch", shownByPageAt: Infinity },
    { renotify: true },
  ],
  ["the page's, of the same turn", { kind: "turn", shownByPageAt: Infinity }, { silent: true }],
])("a push replaces %s", async (_what, data, manner) => {
  const earlier = { data, close: vi.fn() };
  const { send, showNotification } = startWorker({ showing: [earlier] });
  await send("push", { data: { json: () => NOTICE } });
  expect(earlier.close).toHaveBeenCalled();
  expect(showNotification.mock.calls).toEqual([
    ["Ваш ход", { body: "…", lang: "ru", tag: "/t/abc", icon: "/icon-192.png", ...manner }],
  ]);
});

it.each([
  [["/", "/t/abc?tv", "/t/abc/"], ["/t/abc/"], []],
  [["/t/abc?tv", "/t/other", "/replay/abc"], [], [["/t/abc"]]],
])("with the tabs %j a tap focuses %j, or opens the table", async (paths, wanted, opened) => {
  const focused = [];
  const tabs = paths.map((path) => ({
    url: `https://parlour.example${path}`,
    focus: () => focused.push(path),
  }));
  const { send, openWindow } = startWorker({ tabs });
  await send("notificationclick", { notification: { tag: "/t/abc", close() {} } });
  expect([focused, openWindow.mock.calls]).toEqual([wanted, opened]);
});

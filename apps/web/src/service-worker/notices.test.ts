import { afterEach, expect, it, vi } from "vitest";
import { openTable, show } from "./notices";

const NOTICE = { kind: "turn", title: "Ваш ход", body: "…", language: "ru", path: "/t/abc" };

afterEach(() => void vi.unstubAllGlobals());

function startWorker({ showing = [], tabs = [] }) {
  const [showNotification, openWindow] = [vi.fn(), vi.fn()];
  vi.stubGlobal("registration", { showNotification, getNotifications: async () => showing });
  vi.stubGlobal("clients", { openWindow, matchAll: async () => tabs });
  return { showNotification, openWindow };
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
  const { showNotification } = startWorker({ showing: [earlier] });
  await show(NOTICE);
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
  const { openWindow } = startWorker({ tabs });
  await openTable("/t/abc");
  expect([focused, openWindow.mock.calls]).toEqual([wanted, opened]);
});

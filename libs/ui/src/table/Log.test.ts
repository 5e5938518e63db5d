import { range } from "@parlour/engine";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it, vi } from "vitest";
import { Log } from "./Log";

const events = range(20_000).map((index) => ({ type: "step", standIn: index === 2 || undefined }));

function render(at, props = {}) {
  const narrate = vi.fn((_, index) => `<line ${index}>`);
  const moment = { events, states: [], at, viewer: null, seats: [] };
  const html = renderToStaticMarkup(createElement(Log, { moment, narrate, ...props }));
  return { html, told: narrate.mock.calls.map(([, index]) => index) };
}

it("tells nothing of the moment's future", () => {
  expect(render(3).told).toEqual([0, 1, 2]);
});

it("keeps a sentence as text, and marks what a stand-in did", () => {
  const { html } = render(4);
  expect(html).toMatch(/&lt;line 2&gt;<em[^>]*> \(by a stand-in\)/);
  expect(html.match(/stand-in/g)).toHaveLength(1);
});

it("lists only the neighbourhood of the moment in a long game", () => {
  const { html, told } = render(10_000, { until: events.length, onSeek: () => undefined });
  expect(told.length).toBeLessThanOrEqual(60);
  expect(html).toMatch(/aria-current="step"[^>]*><button[^>]*>&lt;line 9999&gt;/);
  expect(html).toContain("Show earlier");
  expect(html).toContain("Show later");
});

it("puts the table's notes between the events, and none ahead of the moment", () => {
  const notes = [1, 1, 2, 3].map((at, id) => ({ id, at, text: `note ${id}` }));
  expect(render(2, { notes }).html.match(/(line|note) \d/g)).toEqual([
    "line 0",
    "note 0",
    "note 1",
    "line 1",
    "note 2",
  ]);
});

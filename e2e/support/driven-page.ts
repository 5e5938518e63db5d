// A page in Firefox or WebKit, worked with a real pointer and keys, by roles and names alone.
import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import type { Driver } from "./engines";

export const BUTTON = "button, a, [role=button]";
export const buttonsIn = (label: string) => `[aria-label="${label}"] :is(${BUTTON})`;

const PATIENCE = { intervals: [30], timeout: 60_000 };

/** In the page: the middle of the first such control that is ready, at rest, and under nothing. */
function pointOf(selector: string, name: string) {
  for (const control of document.querySelectorAll(selector)) {
    const label = control.getAttribute("aria-label") ?? control.textContent;
    if (!new RegExp(name).test(label.trim())) continue;
    if (control.matches(":disabled, [aria-disabled=true]")) continue;
    if (control.closest("[data-guarded=true]:not([data-ready])")) return null;
    // A card that is about to be dealt waits on the deck, and so only seems to be at rest.
    const isMoving = ({ effect, playState }) =>
      playState === "running" &&
      effect.getTiming().iterations !== Infinity &&
      effect.target?.contains(control);
    if (document.getAnimations().some(isMoving)) return null;
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
    const wasAt = control.wasAt;
    control.wasAt = JSON.stringify(point);
    if (wasAt !== control.wasAt) return null;
    if (!control.contains(document.elementFromPoint(point.x, point.y))) continue;
    delete control.wasAt;
    return point;
  }
  return null;
}

function noteComplaints() {
  const complaints = (window.complaints = []);
  addEventListener("error", ({ message }) => complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => complaints.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => complaints.push(blockedURI));
  console.error = (...parts) => complaints.push(parts.join(" "));
}

export class DrivenPage {
  constructor(readonly driver: Driver) {}

  async evaluate<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args) {
    const call = `(${work.toString()})(...${JSON.stringify(args)})`;
    return JSON.parse(await this.driver.evaluate(`JSON.stringify(${call} ?? null)`)) as Result;
  }

  async goto(url: string) {
    await this.driver.goto(url);
    await this.evaluate(noteComplaints);
  }

  /** The text of everything that matches, or "" if nothing does. */
  text(selector: string) {
    return this.evaluate(
      (selector) =>
        Array.from(document.querySelectorAll(selector), ({ textContent }) => textContent).join(" "),
      selector,
    );
  }

  expectText(selector: string, pattern: RegExp) {
    return expect.poll(() => this.text(selector), PATIENCE).toMatch(pattern);
  }

  async click(selector: string, name: string | RegExp = /^/) {
    const pattern = typeof name === "string" ? `^${name}$` : name.source;
    let point: { x: number; y: number };
    const find = async () => (point = await this.evaluate(pointOf, selector, pattern));
    await expect.poll(find, { ...PATIENCE, message: `${selector} ${pattern}` }).not.toBeNull();
    const actions = [
      { type: "pointerMove", duration: 0, ...point },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.driver.perform([{ type: "pointer", id: "mouse", actions }]);
  }

  type(text: string) {
    const actions = [...text].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return this.driver.perform([{ type: "key", id: "keys", actions }]);
  }

  /** Saves a picture among the test's results. Nothing has gone wrong, or scrolls sideways. */
  async expectSound(name: string) {
    const picture = Buffer.from(await this.driver.screenshot(), "base64");
    await writeFile(test.info().outputPath(`${name}.png`), picture);
    const found = await this.evaluate(() => ({
      complaints: window.complaints,
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    }));
    expect(found).toEqual({ complaints: [], overflow: 0 });
  }
}

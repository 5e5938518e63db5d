import { describe, expect, it } from "vitest";
import { Guard, SETTLE_MS } from "./guard";

const LONG_AGO = -10_000;

function sighting({ top = 100, height = 44, scrolled = 0, ...rest } = {}) {
  return {
    meaning: "Roll",
    box: { left: 0, right: 100, top, bottom: top + height },
    scroll: { x: 0, y: scrolled },
    pageHeight: 2000,
    isDragged: false,
    ...rest,
  };
}

/** A page with one control, which appeared at this time. */
function page(appeared = LONG_AGO) {
  const guard = new Guard<string>();
  const show = (now, how?) => guard.see(new Map([["control", sighting(how)]]), now);
  const press = (start, end = start + 60) => {
    guard.startPress("control", start);
    guard.continuePress(end);
    return guard.takesClick("control", end);
  };
  show(appeared);
  return { guard, show, press };
}

describe("a press is held back", () => {
  it("until a new control has been there for long enough", () => {
    expect(page(0).press(SETTLE_MS - 1)).toBe(false);
    expect(page(0).press(SETTLE_MS)).toBe(true);
  });

  it("if it began too early, however long it lasts", () => {
    expect(page(0).press(100, 5000)).toBe(false);
  });

  it("on a control that the same press brought up", () => {
    const guard = new Guard<string>();
    guard.startPress(undefined, 0);
    expect(guard.takesClick("control", 5)).toBe(false);
    guard.see(new Map([["control", sighting()]]), 10);
    guard.continuePress(900);
    expect(guard.takesClick("control", 900)).toBe(false);
  });

  it.each([
    ["changed its meaning", { meaning: "End turn" }],
    ["slid", { top: 30 }],
    ["grew", { height: 88 }],
    ["was carried along by a page that got shorter", { top: 170, scrolled: -70, pageHeight: 1930 }],
    ["slid during a scroll", { top: 20, scrolled: 10 }],
  ])("on a control that has just %s", (_, change) => {
    const { show, press } = page();
    show(0, change);
    expect(press(250)).toBe(false);
    expect(press(400)).toBe(true);
  });

  it("on a control that changed between the press and its click", () => {
    const { guard, show } = page();
    guard.startPress("control", 0);
    show(30, { meaning: "End turn" });
    expect(guard.takesClick("control", 60)).toBe(false);
  });

  it("on a control that went and came back", () => {
    const { guard, show, press } = page();
    guard.see(new Map(), 0);
    show(16);
    expect(press(250)).toBe(false);
  });

  it("while a control glides, however slowly", () => {
    const { show, press } = page();
    for (let frame = 1; frame <= 60; frame++) show(16 * frame, { top: 100 + frame });
    expect(press(1000)).toBe(false);
  });

  it("on a control that the last press uncovered, or sent the focus to", () => {
    const { guard, press } = page();
    guard.startPress(undefined, 0);
    guard.seeUnderPress(() => "control", 16);
    guard.seeUnderPress(() => "control", 200);
    expect(press(250)).toBe(false);
    expect(press(400)).toBe(true);
  });

  it("when it is a held key's repeat", () => {
    const { guard } = page();
    guard.startPress(undefined, 0);
    guard.seeUnderPress(() => "control", 16);
    for (let now = 500; now < 3000; now += 30) {
      guard.repeatPress(now);
      expect(guard.takesClick("control", now)).toBe(false);
    }
  });

  it("when it repeats a key that went down before the page opened", () => {
    const { guard, press } = page(0);
    guard.repeatPress(1000);
    expect(guard.takesClick("control", 1000)).toBe(false);
    expect(press(1100)).toBe(true);
  });
});

describe("a press is taken at once", () => {
  it("again and again on a control that stays", () => {
    const { guard, show, press } = page();
    for (const now of [0, 100, 200]) {
      show(now);
      guard.seeUnderPress(() => "control", now);
      expect(press(now)).toBe(true);
    }
  });

  it.each([
    ["the player scrolled", { top: -200, scrolled: 300 }],
    ["the player scrolled, and more came below", { top: -200, scrolled: 300, pageHeight: 3000 }],
    ["the browser scrolled to keep it in place", { scrolled: 80, pageHeight: 2080 }],
    ["the player dragged it", { top: 400, isDragged: true }],
  ])("after %s", (_, change) => {
    const { show, press } = page();
    show(0, change);
    expect(press(1)).toBe(true);
  });

  it("on a control that lifts under the mouse, each time", () => {
    const { show, press } = page();
    [96, 96, 100, 100, 96, 96].forEach((top, frame) => show(16 * frame, { top }));
    expect(press(100)).toBe(true);
  });

  it("on a control that the player went to with the Tab key", () => {
    const { guard, press } = page();
    guard.startPress(undefined, 0);
    guard.forgetPress();
    guard.seeUnderPress(() => "control", 50);
    expect(press(100)).toBe(true);
  });
});

describe("a screen reader's click, which has no press,", () => {
  it("is judged by its own time", () => {
    const { guard } = page(0);
    expect(guard.takesClick("control", 100)).toBe(false);
    expect(guard.takesClick("control", 400)).toBe(true);
  });

  it("is not taken for the end of an old press", () => {
    const { guard, press } = page(0);
    expect(press(100)).toBe(false);
    expect(guard.takesClick("control", 2000)).toBe(true);
  });
});

import { Fold } from "@parlour/engine";
import { nox, noxRules } from "@parlour/nox";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { playedGame } from "../../../nox-ui/src/testing/games";
import { Pacer } from "./pacer";

const GAME = playedGame(3, 1);
const SETUP = { options: nox.defaults, seats: 3 };
const UI = {
  rules: noxRules,
  duration: () => 100,
  sound: ({ type }) => (type === "played" ? "card" : undefined),
};

function watch({ animates = true } = {}) {
  const fold = new Fold(noxRules, SETUP);
  const frames = [];
  const sounds = [];
  const pacer = new Pacer(UI, SETUP, {
    apply: (event) => fold.apply(event),
    show: (frame) => frames.push(frame),
    play: (sound) => sounds.push(sound),
    animates: () => animates,
  });
  const shown = () => frames.map(({ at, animate }) => (animate ? at : `jump to ${at}`));
  return { pacer, frames, sounds, shown };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("shows events that arrive together one at a time, each with its sound", () => {
  const { pacer, shown, sounds } = watch();
  pacer.receive(GAME.slice(0, 4), true);
  vi.advanceTimersByTime(99);
  expect(shown()).toEqual([1]);
  vi.advanceTimersByTime(1);
  expect([shown(), sounds]).toEqual([[1, 2], ["card"]]);
  vi.runAllTimers();
  expect([shown(), sounds]).toEqual([
    [1, 2, 3, 4],
    ["card", "card"],
  ]);
});

it("lets an event finish before a later arrival, but knows the present at once", () => {
  const { pacer, frames } = watch();
  pacer.receive(GAME.slice(0, 1), true);
  pacer.receive(GAME.slice(0, 3), true);
  expect(frames.at(-1).at).toBe(1);
  expect(noxRules.awaited(frames.at(-1).present)).toBe(1);
});

it("hurries when far behind, and still shows every event", () => {
  const { pacer, frames } = watch();
  pacer.receive(GAME.slice(0, 40), true);
  vi.advanceTimersByTime(1500);
  expect(frames.map(({ at }) => at)).toEqual(GAME.slice(0, 40).map((_, index) => index + 1));
});

it.each([
  ["old events", 10, false],
  ["a hopeless backlog", 70, true],
])("jumps over %s in silence, keeping every state", (_, count, live) => {
  const { pacer, shown, sounds, frames } = watch();
  pacer.receive(GAME.slice(0, count), live);
  expect([shown(), sounds]).toEqual([[`jump to ${count}`], []]);
  expect(frames[0].states).toHaveLength(count + 1);
});

it("waits for nothing where nothing is animated, and is still heard", () => {
  const { pacer, shown, sounds } = watch({ animates: false });
  pacer.receive(GAME.slice(0, 1), true);
  pacer.receive(GAME.slice(0, 3), true);
  expect([shown(), sounds]).toEqual([["jump to 1", "jump to 3"], ["card"]]);
});

it("catches up when asked, and then goes on at its own pace", () => {
  const { pacer, shown } = watch();
  pacer.receive(GAME.slice(0, 5), true);
  pacer.catchUp();
  pacer.receive(GAME.slice(0, 7), true);
  vi.runAllTimers();
  expect(shown()).toEqual([1, "jump to 5", 6, 7]);
});

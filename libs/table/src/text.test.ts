import { distinctName } from "@parlour/engine";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { cleanChat, cleanName } from "./text";

describe("a name", () => {
  it.each([
    ["  Ann   Lee ", "Ann Lee"],
    ["Ann\nLee\u0000\u001b", "Ann Lee"],
    ["\u202eAnn\u2066\u200f", "Ann"],
    ["<img src=x>", "<img src=x>"],
    ["Алёна", "Алёна"],
    ["Але\u0308на", "Алёна"],
    ["علی\u200cرضا", "علی\u200cرضا"],
    ["A\ud800nn", "Ann"],
    ["👩‍👩‍👧".repeat(24), "👩‍👩‍👧".repeat(24)],
    ["字".repeat(24), "字".repeat(24)],
  ])("%j is kept as %j", (given, kept) => expect(cleanName(given)).toBe(kept));

  it.each([
    "",
    "  ",
    "\u202e",
    "\u3164",
    "\u2800\u200d",
    "a".repeat(25),
    `a${"\u0301".repeat(40)}`,
  ])("%j is refused", (given) => expect(() => cleanName(given)).toThrow("1 to 24"));

  it("is numbered beside one that looks the same, within its length", () => {
    expect(distinctName("Ann", ["Bob"])).toBe("Ann");
    expect(distinctName("Ａnn", ["ann", "Ann 2"])).toBe("Ａnn 3");
    expect(distinctName("A\u200dnn", ["Ann"])).toBe("A\u200dnn 2");
    expect(distinctName("я".repeat(24), ["я".repeat(24)])).toBe(`${"я".repeat(22)} 2`);
  });
});

it("a chat line may have 500 characters", () => {
  expect(cleanChat("🎲".repeat(500))).toHaveLength(1_000);
  expect(() => cleanChat("🎲".repeat(501))).toThrow("1 to 500");
});

it("an overlong chat line is refused without counting all of its characters", () => {
  const text = "a".repeat(8_000);
  const characters = new Intl.Segmenter().segment(text)[Symbol.iterator]();
  const next = vi.fn(() => characters.next());
  const segments = { [Symbol.iterator]: () => ({ next }) };
  const spy = vi.spyOn(Intl.Segmenter.prototype, "segment").mockReturnValue(segments);
  onTestFinished(() => spy.mockRestore());
  expect(() => cleanChat(text)).toThrow("1 to 500");
  expect(next).toHaveBeenCalledTimes(501);
});

import { afterEach, expect, it, vi } from "vitest";
import { readPreference, writePreference } from "./preference";

afterEach(() => vi.unstubAllGlobals());

it("holds a preference for the page where storage is refused", () => {
  const refuse = () => {
    throw new Error("denied");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse });
  expect(readPreference("refused", false)).toBe(false);
  writePreference("refused", true);
  expect(readPreference("refused", false)).toBe(true);
});

it.each([
  ["true", true],
  ['"yes"', false],
  ["{broken", false],
  [null, false],
])("reads the stored %j as %s", (stored, value) => {
  vi.stubGlobal("localStorage", { getItem: () => stored });
  expect(readPreference("stored", false)).toBe(value);
});

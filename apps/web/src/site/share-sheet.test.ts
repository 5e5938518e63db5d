import { afterEach, expect, it, vi } from "vitest";
import { openShareSheet } from "./share-sheet";

afterEach(() => vi.unstubAllGlobals());

const failing = (name: string) => () => Promise.reject(new DOMException("", name));

it.each([
  ["shares", () => Promise.resolve(), true],
  ["is closed", failing("AbortError"), true],
  ["is open already", failing("InvalidStateError"), true],
  ["is not allowed", failing("NotAllowedError"), false],
  ["is missing", undefined, false],
])("tells whether the link was offered by a sheet that %s", async (_, share, isOffered) => {
  vi.stubGlobal("navigator", { share });
  expect(await openShareSheet("https://games.example/")).toBe(isOffered);
});

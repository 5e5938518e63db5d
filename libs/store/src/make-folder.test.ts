import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { makeFolder } from "./make-folder";
import { scratchFolder } from "./testing/samples";

it("makes a folder with its parents, and is content to find it there", () => {
  const folder = join(scratchFolder(), "a/b");
  makeFolder(folder);
  makeFolder(folder);
  expect(statSync(folder).isDirectory()).toBe(true);
});

it.runIf(process.platform === "linux")("fails at once where no folder can be made", () => {
  expect(() => makeFolder("/proc/parlour/data")).toThrow(/ENOENT|EACCES|EROFS/);
});

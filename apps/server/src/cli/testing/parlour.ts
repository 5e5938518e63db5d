import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import { run } from "../program";

/** Runs the command in this process, and gives what it printed and its exit code. */
export async function parlour(...args: string[]) {
  const printed = { out: "", errors: "" };
  const keep = (where: "out" | "errors", end: string) => (text: unknown) => {
    printed[where] += `${text}${end}`;
    return true;
  };
  vi.spyOn(console, "log").mockImplementation(keep("out", "\n"));
  vi.spyOn(console, "error").mockImplementation(keep("errors", "\n"));
  vi.spyOn(process.stdout, "write").mockImplementation(keep("out", ""));
  vi.spyOn(process.stderr, "write").mockImplementation(keep("errors", ""));
  try {
    await run(args);
    return { ...printed, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}

export function jsonLines(text: string) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder that lasts as long as the test file. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

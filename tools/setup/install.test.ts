import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";

const SCRIPT = "tools/setup/install.mjs";

/** A clone with nothing installed, whose `npm` only says what it was asked. */
function freshClone() {
  const root = mkdtempSync(join(tmpdir(), "parlour-install-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(SCRIPT, join(root, SCRIPT));
  writeFileSync(join(root, "npm"), '#!/bin/sh\necho "npm $1"\n', { mode: 0o755 });
  const lock = (text) => writeFileSync(join(root, "package-lock.json"), text);
  lock("first");

  const installs = (command, ...flags) =>
    execFileSync(process.execPath, [join(root, SCRIPT), ...flags], {
      env: { PATH: root, npm_command: command },
    }).includes("npm ci");
  function install() {
    mkdirSync(join(root, "node_modules"));
    expect(installs("ci", "--stamp")).toBe(false);
  }
  return { lock, install, installs };
}

describe.skipIf(process.platform === "win32")("the set-up", () => {
  it("installs at first, and again only when the lock file has changed", () => {
    const { lock, install, installs } = freshClone();
    expect(installs("run")).toBe(true);
    install();
    expect(installs("run")).toBe(false);
    lock("second");
    expect(installs("run")).toBe(true);
  });

  it("installs for npm pack if need be", () => {
    const { lock, install, installs } = freshClone();
    expect(installs("pack", "--stamp")).toBe(true);
    install();
    expect(installs("pack", "--stamp")).toBe(false);
    lock("second");
    expect(installs("pack", "--stamp")).toBe(true);
  });

  it("does not take npx for an install", () => {
    const { lock, install, installs } = freshClone();
    install();
    lock("second");
    expect(installs("exec", "--stamp")).toBe(false);
    expect(installs("run")).toBe(true);
  });
});

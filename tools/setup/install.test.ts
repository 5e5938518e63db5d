import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";

const SCRIPT = "tools/setup/install.mjs";

/** A clone with nothing installed, whose `npm` only says what it was asked. */
function freshClone() {
  const root = mkdtempSync(join(tmpdir(), "parlour-install-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of [SCRIPT, "libs/store/src/sqlite/node-releases.mjs"]) {
    cpSync(file, join(root, file));
  }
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
  function runOn(version) {
    const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    const args = ["--import", `data:text/javascript,${pretend}`, join(root, SCRIPT)];
    return spawnSync(process.execPath, args, { env: { PATH: root }, encoding: "utf8" });
  }
  return { lock, install, installs, runOn };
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

  it.each(["24.19.0", "24.20.3", "24.21.0"])("refuses Node %s in one line", (version) => {
    expect(freshClone().runOn(version)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(new RegExp(`^.*${version}.*Install Node 22.*\\n$`)),
    });
  });

  it.each(["20.19.0", "22.21.0", "24.2.0", "24.18.1", "24.22.0"])("takes Node %s", (version) => {
    expect(freshClone().runOn(version).stdout).toContain("npm ci");
  });

  it("does not take npx for an install", () => {
    const { lock, install, installs } = freshClone();
    install();
    lock("second");
    expect(installs("exec", "--stamp")).toBe(false);
    expect(installs("run")).toBe(true);
  });
});

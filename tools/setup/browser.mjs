// Sees that the browser tests have a Chromium: the machine's, Playwright's, or else Debian's.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { FETCHED_CHROMIUM, findChromium } from "./chromium.mjs";

const PACKAGE = "chromium-headless-shell";

function fetchPlaywrights() {
  const options = { stdio: "inherit", shell: true, timeout: 300_000 };
  return spawnSync("npx playwright install chromium --no-shell", options).status === 0;
}

/** Unpacks Debian's packages into a private folder, which needs no root. */
function fetchDebians() {
  const folder = dirname(FETCHED_CHROMIUM);
  const [lists, debs, tree] = ["lists", "debs", "tree"].map((name) => join(folder, name));
  for (const made of [join(lists, "partial"), debs, tree]) mkdirSync(made, { recursive: true });
  const settings = [`Dir::State::Lists=${lists}`, `Dir::Cache=${folder}`, "Debug::NoLocking=1"];
  const apt = (...words) =>
    execFileSync("apt-get", [...settings.flatMap((setting) => ["-o", setting]), ...words], {
      cwd: debs,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    });

  apt("update");
  const plan = apt("install", "--simulate", "--reinstall", "--no-install-recommends", PACKAGE);
  apt("download", ...Array.from(plan.matchAll(/^Inst (\S+)/gm), ([, name]) => name));
  for (const deb of readdirSync(debs)) execFileSync("dpkg", ["-x", join(debs, deb), tree]);
  for (const spent of [lists, debs]) rmSync(spent, { recursive: true });

  const launcher = `#!/bin/sh
tree="$(dirname "$0")/tree"
for libraries in "$tree"/usr/lib/*-linux-gnu* "$tree"/usr/lib/*-linux-gnu*/pulseaudio "$tree"/lib/*-linux-gnu*; do
  export LD_LIBRARY_PATH="$libraries\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
exec "$tree/usr/lib/chromium/${PACKAGE}" "$@"
`;
  writeFileSync(FETCHED_CHROMIUM, launcher, { mode: 0o755 });
  return true;
}

function attempt(fetch) {
  try {
    return fetch();
  } catch {
    return false;
  }
}

if (!findChromium() && !existsSync(chromium.executablePath())) {
  console.log("Fetching Chromium for the browser tests.");
  const isDebian = existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  const ways = isDebian ? [fetchDebians, fetchPlaywrights] : [fetchPlaywrights];
  if (!ways.some(attempt)) {
    console.error(
      "No Chromium could be fetched. Install Chrome, or set PARLOUR_CHROME to its path.",
    );
    process.exitCode = 1;
  }
}

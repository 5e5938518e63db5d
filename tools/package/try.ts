/**
 * npx tsx tools/package/try.ts [--git]
 * Installs the package outside the checkout and plays a game of each on it: from an `npm pack`
 * tarball of the current build, or with `--git` from this repository's URL, which builds it anew.
 */
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LEVELS } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { newGuest, socketClient } from "@parlour/server/testing";

const root = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "parlour-package-"));
const script = join(folder, "node_modules/parlour/dist/parlour.js");

/** Through a shell, because on Windows `npm` and `npx` are batch files. */
function run(cwd: string, words: readonly string[], input?: string): string {
  const [program = "", ...args] = words;
  const line = [program, ...args.map((word) => `"${word}"`)].join(" ");
  return execSync(line, { cwd, input, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] });
}

function npm(cwd: string, ...args: string[]): void {
  run(cwd, ["npm", ...args, "--loglevel=error"]);
}

function install(): void {
  const allowScripts = { "better-sqlite3": true, parlour: true };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, allowScripts }));
  if (process.argv.includes("--git")) {
    npm(folder, "install", `git+${pathToFileURL(root).href}`);
    return;
  }
  npm(root, "pack", "--ignore-scripts", "--pack-destination", folder);
  const tarballs = readdirSync(folder).filter((name) => name.endsWith(".tgz"));
  npm(
    folder,
    "install",
    "--ignore-scripts",
    "--prefer-offline",
    ...tarballs.map((name) => `./${name}`),
  );
  // Compiling SQLite again would take minutes and prove nothing more.
  const binary = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
  cpSync(join(root, binary), join(folder, binary));
}

async function expectPage(origin: string, path: string): Promise<void> {
  const page = await fetch(origin + path);
  assert.equal(page.status, 200, path);
  const assets = [...(await page.text()).matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css))"/g)];
  assert.ok(assets.length > 0, `${path} loads no script`);
  for (const [, asset = ""] of assets) {
    const answer = await fetch(origin + asset);
    assert.equal(answer.status, 200, asset);
    await answer.arrayBuffer();
  }
}

async function playAndReplay(origin: string, game: (typeof GAME_IDS)[number]): Promise<void> {
  const { api } = await newGuest(origin, "Host");
  const { table } = await api.table.create.mutate({ game });
  for (const level of LEVELS) await api.table.addBot.mutate({ table, level });
  await api.table.start.mutate({ table });
  const socket = socketClient(origin);
  await new Promise<void>((resolve, onError) => {
    socket.api.table.watch.subscribe(
      { table },
      {
        onError,
        onData({ data }) {
          if (data.some(({ event }) => event.type === "ended")) resolve();
        },
      },
    );
  });
  await socket.close();

  for (const path of [`/t/${table}`, `/replay/${table}`]) await expectPage(origin, path);
  const picture = await fetch(`${origin}/previews/${table}.png`, { redirect: "error" });
  assert.equal(picture.headers.get("content-type"), "image/png");
  await picture.arrayBuffer();
  const input = await (await fetch(`${origin}/records/${table}.json`)).text();
  const verdict = run(folder, ["npx", "--no", "--", "parlour", "replay", "--json", "-"], input);
  assert.match(verdict, /^\{"finished":true,/);
}

try {
  install();
  const flags = ["--host=127.0.0.1", "--port=0", "--bot-pause=0"];
  const server = spawn(process.execPath, [script, "serve", ...flags], {
    cwd: folder,
    env: { NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 300_000,
  });
  const exit = once(server, "exit");
  try {
    const [greeting] = (await Promise.race([once(server.stdout, "data"), exit])) as [unknown];
    const origin = /http:\S+/.exec(String(greeting))?.[0];
    assert.ok(origin, "The installed server did not start");
    for (const path of ["/", "/replay/"]) await expectPage(origin, path);
    const games = Promise.all(GAME_IDS.map((game) => playAndReplay(origin, game)));
    assert.ok(await Promise.race([games, exit.then(() => false)]), "The server ended in mid-game");
  } finally {
    server.kill();
  }
  // Windows has no SIGTERM to catch: there the process is just ended.
  assert.deepEqual(await exit, process.platform === "win32" ? [null, "SIGTERM"] : [0, null]);
  console.log("The installed package serves both sites and whole games.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}

// Debian's Firefox and WebKit, which Playwright cannot drive. Each speaks its own kind of WebDriver.
import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { freePort } from "@parlour/store/testing";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of an expression that gives a string. */
  evaluate(expression: string): Promise<string>;
  /** WebDriver's input sources, each with its actions. */
  perform(actions: object[]): Promise<unknown>;
  resize(size: { width: number; height: number }): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

/** An empty home folder for a browser, and the programs that were started for it. */
export class Launcher {
  readonly #stops: (() => Promise<unknown>)[] = [];

  constructor(readonly home: string) {}

  start(command: string, args: string[], { env, stdio = "ignore" }: SpawnOptions = {}) {
    const child = spawn(command, args, {
      env: { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8", ...env },
      stdio,
      // In a process group of its own, which its children join.
      detached: true,
    });
    const exited = once(child, "exit");
    this.#stops.push(() => {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGTERM");
      return exited;
    });
    return child;
  }

  async stop() {
    for (const stop of this.#stops.toReversed()) await stop();
  }
}

function onPath(name: string) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

async function onceListening<T>(connect: () => Promise<T>) {
  let connected: T;
  await expect(async () => (connected = await connect())).toPass({
    intervals: [100],
    timeout: 120_000,
  });
  return connected;
}

const FIREFOX = process.env.PARLOUR_FIREFOX ?? onPath("firefox-esr");

/** A headless Firefox has no mouse unless told so. The rest keeps it from calling its makers. */
const PREFERENCES = {
  "ui.primaryPointerCapabilities": 6,
  "ui.allPointerCapabilities": 6,
  "network.proxy.type": 0,
  "network.dns.disabled": true,
  "browser.translations.enable": false,
};

async function openFirefox(launcher: Launcher): Promise<Driver> {
  const lines = Object.entries(PREFERENCES).map(([key, value]) => `user_pref("${key}", ${value});`);
  await writeFile(join(launcher.home, "user.js"), lines.join("\n"));
  const port = await freePort();
  const flags = ["--headless", "--profile", launcher.home, `--remote-debugging-port=${port}`];
  launcher.start(FIREFOX, flags);
  const socket = await onceListening(async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(socket, "open");
    return socket;
  });
  socket.on("error", () => undefined);
  socket.on("message", (frame) => {
    const answer = JSON.parse(String(frame));
    socket.emit(`answer ${answer.id}`, answer);
  });

  let id = 0;
  const call = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ error, message, result }] = await once(socket, `answer ${id}`);
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  };
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    goto: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const request = { expression, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await call("script.evaluate", request);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    perform: (actions) => call("input.performActions", { context, actions }),
    resize: (viewport) => call("browsingContext.setViewport", { context, viewport }),
    screenshot: async () => (await call("browsingContext.captureScreenshot", { context })).data,
  };
}

const MINI_BROWSER = (existsSync("/usr/lib") ? readdirSync("/usr/lib") : [])
  .flatMap((machine) => ["4.1", "4.0"].map((api) => `/usr/lib/${machine}/webkit2gtk-${api}`))
  .map((folder) => join(folder, "MiniBrowser"))
  .find(existsSync);

async function openWebKit(launcher: Launcher): Promise<Driver> {
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"];
  const [display] = await once(launcher.start("Xvfb", screen, { stdio: "pipe" }).stdout, "data");
  const port = await freePort();
  launcher.start("dbus-run-session", ["WebKitWebDriver", `--port=${port}`], {
    env: { DISPLAY: `:${parseInt(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });

  const request = async (path: string, body?: object) => {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await onceListening(() => request("/status"));
  const options = { binary: MINI_BROWSER, args: ["--automation"] };
  const { sessionId } = await request("/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const call = (path: string, body?: object) => request(`/session/${sessionId}/${path}`, body);
  const evaluate = (expression: string) =>
    call("execute/sync", { script: `return ${expression}`, args: [] });
  return {
    goto: (url) => call("url", { url }),
    evaluate,
    perform: (actions) => call("actions", { actions }),
    async resize({ width, height }) {
      const toolbar = await evaluate("outerHeight - innerHeight");
      await call("window/rect", { width, height: height + toolbar });
    },
    screenshot: () => call("screenshot"),
  };
}

export const ENGINES = [
  { name: "Firefox", open: openFirefox, isInstalled: Boolean(FIREFOX), packages: "firefox-esr" },
  {
    name: "WebKit",
    open: openWebKit,
    isInstalled: [
      MINI_BROWSER,
      ...["WebKitWebDriver", "Xvfb", "dbus-run-session"].map(onPath),
    ].every(Boolean),
    packages: "webkit2gtk-driver xvfb dbus-x11",
  },
];

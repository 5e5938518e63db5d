import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { httpClient, newGuest } from "../testing/clients";
import { eventually, scratchFolder } from "../testing/house";

/** The built command, which `npm test` builds first. */
function parlour(args, env = {}) {
  const child = spawn(process.execPath, ["dist/parlour.js", "serve", ...args], {
    env: { PARLOUR_HOST: "127.0.0.1", PARLOUR_PORT: "0", PARLOUR_DATA: scratchFolder(), ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return {
    ended,
    origin: () => eventually(() => /On this machine: +(\S+)/.exec(output.stdout)[1]),
    stop: (signal = "SIGTERM") => child.kill(signal) && ended,
  };
}

describe("parlour serve", () => {
  it("says where it is, serves both sites under a strict policy, and stops cleanly", async () => {
    const server = parlour([]);
    const origin = await server.origin();
    expect((await fetch(`${origin}/healthz`)).status).toBe(200);
    for (const path of [
      "/",
      "/t/abc",
      "/replay/",
      "/replay/abc",
      "/device",
      "/me",
      "/leaderboard?game=nox",
      "/notebook",
      "/case?date=2027-01-02",
      "/operator",
    ]) {
      const page = await fetch(origin + path);
      const policy = page.headers.get("content-security-policy");
      expect(page.status, path).toBe(200);
      expect(policy).toMatch(
        /^default-src 'self'; script-src 'self'( 'sha256-[^']+')+; style-src 'self';/,
      );
      expect(await page.text()).toContain(`content="${origin}/preview.png"`);
    }
    const missing = await fetch(`${origin}/nowhere`, { headers: { accept: "text/html" } });
    expect([missing.status, missing.headers.get("content-type")]).toEqual([
      404,
      "text/html; charset=utf-8",
    ]);
    expect((await fetch(`${origin}/..%2fparlour.js`)).ok).toBe(false);

    const { code, stderr } = await server.stop();
    expect(code).toBe(0);
    expect(
      stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    ).toEqual(["stopping", "stopped"]);
  });

  it("refuses a port or a data folder that is in use, and starts again after a kill", async () => {
    const data = scratchFolder();
    const first = parlour(["--data", data]);
    const { port } = new URL(await first.origin());
    expect(await parlour(["--port", port]).ended).toEqual({
      code: 1,
      stdout: "",
      stderr: `parlour: Port ${port} is in use. Stop what is using it, or choose another with --port.\n`,
    });
    const second = await parlour(["--data", data]).ended;
    expect(second).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^parlour: Another Parlour.*\n$/),
    });

    await first.stop("SIGKILL");
    expect(await parlour(["--data", data, "--port", port]).origin()).toContain(port);
  });

  it("refuses a data folder that it cannot write, in one line", async () => {
    const file = join(scratchFolder(), "file");
    writeFileSync(file, "");
    const { code, stderr } = await parlour(["--data", join(file, "data")]).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^parlour: Cannot write to .*\n$/)]);
  });

  it.each([
    [["--port", "http"], {}],
    [["--bot-pause", "-1"], {}],
    [["--public-url", "https://parlour.example/games"], {}],
    [[], { PARLOUR_PORT: "70000" }],
  ])("takes %j %j as wrong usage", async (args, env) => {
    expect((await parlour(args, env).ended).code).toBe(2);
  });

  it("rebuilds the lists from the streams, and keeps no token as it was given", async () => {
    const data = scratchFolder();
    const first = parlour(["--data", data]);
    const { api, token } = await newGuest(await first.origin(), "Ann");
    await api.table.create.mutate({ game: "nox", listed: true });
    const before = await api.table.list.query({ shelf: "open" });
    await first.stop();
    const database = new Sqlite(
      join(
        data,
        readdirSync(data).find((name) => name.endsWith(".db")),
      ),
    );
    expect(database.serialize().includes(token)).toBe(false);
    database.exec("delete from listings; delete from summaries").close();

    const origin = await parlour(["--data", data], { PARLOUR_REBUILD_LISTS: "1" }).origin();
    expect(before.tables).toHaveLength(1);
    expect(await httpClient(origin).table.list.query({ shelf: "open" })).toEqual(before);
  });
});

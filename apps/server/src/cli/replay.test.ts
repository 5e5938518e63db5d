import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { jsonLines, parlour, scratchFolder } from "./testing/parlour";

const folder = scratchFolder();
const [LEGAL, ILLEGAL] = ["legal", "illegal"].map((name) =>
  jsonLines(
    readFileSync(new URL(`../../../../fixtures/examples/${name}.jsonl`, import.meta.url), "utf8"),
  ),
);
const [{ record: NOX, answer: NOX_ANSWER }] = LEGAL;
const example = (name) => LEGAL.find((one) => one.name.includes(name)).record;

function saved(name, content) {
  const path = join(folder, name);
  writeFileSync(path, content instanceof Buffer ? content : JSON.stringify(content));
  return path;
}

describe("parlour replay --json", () => {
  it("gives each example its answer, a line a file", async () => {
    const paths = LEGAL.map(({ record }, index) => saved(`${index}.json`, record));
    const { out, errors, status } = await parlour("replay", ...paths, "--json");
    expect(jsonLines(out)).toEqual(LEGAL.map(({ answer }) => answer));
    expect([errors, status]).toEqual(["", 0]);
  });

  it("names each refused file's fault, goes on, and exits 1", async () => {
    const huge = saved("huge.json", NOX);
    truncateSync(huge, 11_000_000);
    const windows = `\uFEFF\r\n${JSON.stringify(NOX, null, 2).replaceAll("\n", "\r\n")}\r\n`;
    const { out, status } = await parlour(
      "replay",
      "--json",
      saved("illegal.json", ILLEGAL[0].record),
      join(folder, "missing.json"),
      folder,
      huge,
      saved("empty.json", Buffer.alloc(0)),
      saved("windows.json", Buffer.from(windows, "utf16le")),
    );
    const refused = (event, code) => ({ error: { event, code, message: expect.any(String) } });
    expect(jsonLines(out)).toEqual([
      refused(1, "card-not-held"),
      ...["unreadable", "unreadable", "too-large", "empty"].map((code) => refused(null, code)),
      NOX_ANSWER,
    ]);
    expect(status).toBe(1);
  });
});

describe("parlour replay", () => {
  const told = async (record) => (await parlour("replay", saved("game.json", record))).out;

  it("says who won and how the game stands", async () => {
    expect(await told(NOX)).toMatch(/Nox, 2 seats, 85 events\. Seat 1 wins\.[^]* Seat 1 +182 /);
    expect(await told(example("a shared win"))).toMatch(/Seat \d and Seat \d share the win\./);
    expect(await told(example("everyone accuses"))).toMatch(
      /Nobody wins\.[^]*accused wrongly[^]*Envelope: /,
    );
  });

  it("says who is to move in an unfinished game, and keeps its envelope shut", async () => {
    const record = example("uneven hands");
    const out = await told({ ...record, events: record.events.slice(0, 1) });
    expect(out).toContain("Not finished: Seat 0 is to move.");
    expect(out).not.toContain("Envelope");
  });

  it("names an illegal event by its number and rule, on standard error", async () => {
    const path = saved("illegal.json", ILLEGAL[0].record);
    const { out, errors, status } = await parlour("replay", path);
    expect(errors.replace(path, "FILE")).toMatch(
      /^FILE: event 1: The hand has no \d+\. \[card-not-held]\n$/,
    );
    expect([out, status]).toEqual(["", 1]);
  });

  it.each([[[]], [["--json"]]])(
    "lets no control character out of a name or a path, with %j",
    async (flags) => {
      const nasty = "Ёж\u001b[2J\u009b1m\u202e\r";
      const named = saved(nasty, { ...NOX, seats: Array(2).fill({ name: nasty, bot: nasty }) });
      const foreign = saved("foreign.json", { ...NOX, game: nasty });
      const { out, errors } = await parlour("replay", named, foreign, `${named}?`, ...flags);
      expect(out + errors).toContain("[2J\\u009b1m\\u202e");
      expect((out + errors).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    },
  );

  it("exits 2 without a file, and 0 for --help", async () => {
    expect((await parlour("replay")).status).toBe(2);
    expect(await parlour("replay", "--help")).toMatchObject({
      status: 0,
      out: expect.stringContaining("--json"),
    });
  });

  it("reads standard input, and leaves quietly when its reader does", async () => {
    const main = fileURLToPath(new URL("../main.ts", import.meta.url));
    const more = Array(3000).fill(saved("short.json", { ...NOX, events: NOX.events.slice(0, 1) }));
    const child = spawn(process.execPath, ["--import", "tsx", main, "replay", "-", ...more]);
    const closed = once(child, "close");
    child.stdin.end(JSON.stringify(NOX));
    const [first] = await once(child.stdout, "data");
    child.stdout.destroy();
    expect(String(first)).toMatch(/^-: Nox, 2 seats, 85 events/);
    expect(await text(child.stderr)).toBe("");
    expect(await closed).toEqual([0, null]);
  });
});

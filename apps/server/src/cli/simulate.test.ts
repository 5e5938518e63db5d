import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { jsonLines, parlour, scratchFolder } from "./testing/parlour";

const folder = scratchFolder();
let runs = 0;

async function simulate(line) {
  const into = join(folder, `run ${runs++}`, "records");
  const result = await parlour("simulate", ...line.trim().split(" "), "--out", into);
  const names = readdirSync(into).sort();
  const paths = names.map((name) => join(into, name));
  return {
    ...result,
    names,
    paths,
    records: paths.map((path) => JSON.parse(readFileSync(path, "utf8"))),
  };
}

describe("parlour simulate", () => {
  it.each(["nox", "cluedo"])("prints the wins that its records of %s replay to", async (game) => {
    const { out, errors, status, names, paths } = await simulate(
      `${game} --seats easy,medium,easy --games 3`,
    );
    expect([errors, status]).toEqual(["", 0]);
    expect(names).toEqual([1, 2, 3].map((number) => `${game}-000${number}.json`));

    const outcomes = jsonLines((await parlour("replay", "--json", ...paths)).out);
    expect(outcomes.map(({ finished }) => finished)).toEqual([true, true, true]);
    ["easy", "medium", "easy"].forEach((level, seat) => {
      const wins = outcomes.filter(({ winners }) => winners.includes(seat)).length;
      expect(out).toMatch(new RegExp(`^ +${seat} +${level} +${wins} `, "m"));
    });
  });

  it("plays Cluedo for two with a beginner, and replays it with its spares", async () => {
    const { records, paths } = await simulate("cluedo --seats beginner,medium");
    const [{ seats, events }] = records;
    expect(seats.map(({ bot }) => bot)).toEqual(["beginner", "medium"]);
    const { out, status } = await parlour("replay", ...paths);
    expect(status).toBe(0);
    expect(out).toContain(`Spares: ${events[0].spares.join(", ")}`);
  });

  it("repeats for the same seed however many games are asked for, and not for another", async () => {
    const games = async (rest) => (await simulate(`nox --seats easy,easy ${rest}`)).records;
    const [first, second] = await games("--games 2 --seed 7");
    expect(await games("--seed 7")).toEqual([first]);
    expect(second).not.toEqual(first);
    expect([first, second]).not.toContainEqual((await games("--seed 8"))[0]);
    expect(await games("")).toEqual(await games(""));
  });

  it("plays by the options given, and writes every option and each seat's level", async () => {
    const { records } = await simulate("cluedo --seats easy,easy,medium --option clueCards=false");
    const [{ options, seats, events }] = records;
    expect(options).toEqual({ clueCards: false, stayToSuggest: false });
    expect(seats.map(({ bot }) => bot)).toEqual(["easy", "easy", "medium"]);
    expect(events.some(({ dice }) => dice?.[0] === 1)).toBe(true);
    expect(events.some(({ type }) => type === "clueDrawn")).toBe(false);
  });

  it("draws a progress bar on a terminal", async () => {
    const wasTerminal = process.stderr.isTTY;
    process.stderr.isTTY = true;
    const { errors } = await simulate("nox --seats easy,easy --games 2").finally(
      () => (process.stderr.isTTY = wasTerminal),
    );
    expect(errors).toContain("2/2 games");
  });

  it.each([
    ["whist --seats easy,easy", "cluedo, nox"],
    ["nox", "--seats"],
    ["nox --seats easy,clever", '"clever" is not one of'],
    ["cluedo --seats easy", "2 to 6 seats"],
    ["nox --seats easy,easy,easy,easy,easy,easy,easy", "2 to 6 seats"],
    ["nox --seats easy,easy --games 0", "whole number"],
    ["nox --seats easy,easy --games 1.5", "whole number"],
    ["nox --seats easy,easy --option clueCards=true", "it has: roundLimit"],
    ["nox --seats easy,easy --option roundLimit=maybe", "true or false"],
    ["nox --seats easy,easy --option roundLimit", "KEY=true"],
  ])("exits 2 for %s", async (line, hint) => {
    expect(await parlour("simulate", ...line.split(" "))).toEqual({
      out: "",
      errors: expect.stringContaining(hint),
      status: 2,
    });
  });

  it.each(["file", "file/inside"])(
    "says in one line that it cannot write into a %s",
    async (out) => {
      writeFileSync(join(folder, "file"), "");
      const { errors, status } = await parlour(
        "simulate",
        "nox",
        "--seats",
        "easy,easy",
        "--out",
        join(folder, out),
      );
      expect(errors).toMatch(
        /^parlour: Records cannot be written into .*: not a directory\. .*--out.*\n$/,
      );
      expect(status).toBe(1);
    },
  );
});

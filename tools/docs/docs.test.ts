import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { appRouter, MAX_SUBSCRIPTIONS, RATES, TABLE_CAPS } from "@parlour/api";
import { REASONS } from "@parlour/table";
import { describe, expect, it } from "vitest";
import { withDiagrams } from "./diagrams";

const read = (page) => readFileSync(page, "utf8");

describe("the docs", () => {
  it("draw the charts as they are (run tools/docs/redraw.ts)", () => {
    const page = read("docs/architecture.md");
    expect(page.match(/stateDiagram/g)).toHaveLength(3);
    expect(page).toBe(withDiagrams(page));
  });

  it("list every procedure and every reason", () => {
    const page = read("docs/api.md");
    const names = [...Object.keys(appRouter._def.procedures), ...Object.keys(REASONS)];
    expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });

  it("state the limits that the code has", () => {
    const page = read("docs/api.md");
    const stated = [
      ...Object.values(RATES).map(({ points, duration }) => `${points} in ${duration} s`),
      ...["tables", "botsOnly"].map(
        (kind) =>
          `${TABLE_CAPS.perGuest[kind]} a guest; ${TABLE_CAPS.perAddress[kind]} an address; ${TABLE_CAPS.perServer[kind]} a server`,
      ),
      `${MAX_SUBSCRIPTIONS.perConnection} a socket; ${MAX_SUBSCRIPTIONS.perAddress} an address`,
    ];
    const digits = page.replace(/(\d),(\d)/g, "$1$2");
    expect(stated.filter((limit) => !digits.includes(limit))).toEqual([]);
  });

  it("link only to files that exist", () => {
    const pages = ["README.md", ...readdirSync("docs").map((name) => join("docs", name))];
    const broken = pages
      .filter((page) => page.endsWith(".md"))
      .flatMap((page) =>
        Array.from(read(page).matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g), ([, link]) =>
          join(dirname(page), link),
        ),
      )
      .filter((file) => !existsSync(file));
    expect(broken).toEqual([]);
  });
});

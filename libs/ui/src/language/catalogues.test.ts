import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, it } from "vitest";
import { chooseLocale } from "./locale";

const ROOT = join(import.meta.dirname, "../../../..");
const BUILT = ["node_modules", "out", "dist", ".next"];

/** A catalogue is `messages.ts`, or a folder of that name with a file for each language. */
function cataloguesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (["messages", "messages.ts"].includes(entry.name)) return [path];
    return entry.isDirectory() && !BUILT.includes(entry.name) ? cataloguesIn(path) : [];
  });
}

function flatten(messages, prefix = "") {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function everyPart(parts) {
  return parts.flatMap((part) => [
    part,
    ...everyPart(part.children ?? []),
    ...Object.values(part.options ?? {}).flatMap((option) => everyPart(option.value)),
  ]);
}

/** Choosing a form by gender or case is one language's own business, so `select` is not counted. */
function argumentsOf(message) {
  const named = everyPart(parse(message)).filter(
    ({ type }) => ![TYPE.literal, TYPE.pound, TYPE.select].includes(type),
  );
  return [...new Set(named.map(({ value }) => value))].sort();
}

async function load(path, locale) {
  const module = await import(join(ROOT, path, path.endsWith(".ts") ? "" : `${locale}.ts`));
  return flatten(module[locale]);
}

const catalogues = ["apps", "libs"]
  .flatMap((top) => cataloguesIn(join(ROOT, top)))
  .map((path) => relative(ROOT, path));

it("finds the catalogues", () => {
  expect(catalogues).toContain(join("libs", "ui", "src", "messages.ts"));
});

describe.each(catalogues)("%s", (path) => {
  it("has the same keys and arguments in both languages", async () => {
    const [en, ru] = await Promise.all(
      ["en", "ru"].map(async (locale) =>
        Object.fromEntries(
          (await load(path, locale)).map(([key, text]) => [key, argumentsOf(text)]),
        ),
      ),
    );
    expect(ru).toEqual(en);
  });

  it("leaves no message blank", async () => {
    const all = [...(await load(path, "en")), ...(await load(path, "ru"))];
    expect(all.filter(([, text]) => text.trim() === "")).toEqual([]);
  });

  it("gives each Russian plural its form for 1, 21 and 41", async () => {
    const lacking = (await load(path, "ru")).filter(([, text]) =>
      everyPart(parse(text)).some(
        (part) => part.pluralType === "cardinal" && !part.options.one && !part.options["=1"],
      ),
    );
    expect(lacking).toEqual([]);
  });
});

it.each([
  [["ru-RU", "en"], "ru"],
  [["", "de", "RU"], "ru"],
  [["en", "ru"], "en"],
  [["rue", "fr"], "en"],
  [[], "en"],
])("chooses among %j the language %s", (wishes, locale) => {
  expect(chooseLocale(wishes)).toBe(locale);
});

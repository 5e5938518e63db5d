import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { createTranslator } from "use-intl/core";
import { describe, expect, it } from "vitest";
import { formatMessage } from "./format";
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

/** Values for a message's arguments. Between them, the rounds take every plural form and choice. */
function valuesFor(message, round) {
  const number = [0, 1, 2, 5, 11, 21, 0.256, -3, 12_345.67][round];
  const valueOf = ({ type, value, options }) => {
    if (type === TYPE.tag) return (children) => createElement("b", { id: value }, children);
    if (type !== TYPE.select) return type === TYPE.argument ? `<{${value}#'>` : number;
    return Object.keys(options)[round % Object.keys(options).length];
  };
  const named = everyPart(parse(message)).filter(
    ({ type }) => ![TYPE.literal, TYPE.pound].includes(type),
  );
  // A name that is used both plainly and as a number must get a number.
  named.sort((left, right) => left.type - right.type);
  return Object.fromEntries(named.map((part) => [part.value, valueOf(part)]));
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

  it.each(["en", "ru"])("reads in %s just as use-intl has it", async (locale) => {
    for (const [, text] of await load(path, locale)) {
      if (!/[{<']/.test(text)) continue;
      const t = createTranslator({ locale, messages: { text } });
      for (let round = 0; round < 9; round++) {
        const values = valuesFor(text, round);
        const [ours, stock] = [formatMessage(text, locale, values), t.rich("text", values)];
        const isPlain = typeof stock === "string";
        expect(isPlain ? ours : renderToStaticMarkup(ours), text).toBe(
          isPlain ? stock : renderToStaticMarkup(stock),
        );
      }
    }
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

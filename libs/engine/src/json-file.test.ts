import { describe, expect, it } from "vitest";
import { MAX_FILE_BYTES } from "./file-error";
import { decodeJson } from "./json-file";
import { range } from "./lists";

const json = { name: 'Анна 李 🦔 \\"[{', list: [1, true, null, { deep: -2.5e3 }] };
const text = JSON.stringify(json, null, 2);
const utf8 = (content) => Buffer.from(content);
const utf16le = (content) => Buffer.from(content, "utf16le");
const utf16be = (content) => utf16le(content).swap16();
const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);

describe.each(Object.entries({ utf8, utf16le, utf16be }))("in %s", (_, encode) => {
  it.each([
    ["as it is", text],
    ["with a byte-order mark", `\uFEFF${text}`],
    ["with two of them", `\uFEFF\uFEFF${text}`],
    ["with CRLF", text.replaceAll("\n", "\r\n")],
    ["with blank lines", `\n\n${text.replaceAll("\n", "\n \n")}\n\n`],
  ])("a file is read %s", (_how, saved) => {
    expect(decodeJson(encode(saved))).toEqual({ json });
  });

  it("a file is cut short at whichever byte it stops", () => {
    const bytes = encode(text);
    const codes = range(bytes.length)
      .slice(2)
      .map((end) => decodeJson(bytes.subarray(0, end)).error.code);
    expect(new Set(codes)).toEqual(new Set(["cut-short"]));
  });

  it.each(["", "\uFEFF", " \r\n\n"])("%j is empty", (saved) => {
    expect(decodeJson(encode(saved)).error.code).toBe("empty");
  });
});

it.each([
  ["Windows-1251", Buffer.from([0x5b, 0x22, 0xc0, 0xed, 0xed, 0xe0, 0x22, 0x5d])],
  ["a picture", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a])],
  ["zeros", Buffer.alloc(64)],
])("refuses %s as not text", (_, bytes) => {
  expect(decodeJson(bytes).error.code).toBe("not-text");
});

it.each([
  ...[
    "<html>",
    "{} {}",
    '[Event "chess"]',
    "{'a': 1}",
    "[1,]",
    '{"a": 1,}',
    "[1] // one",
    "[/**/]",
  ],
  // These stop early too, but no ending could mend them.
  ...["[1 2", "[yes", '[1 "a', '["\\x', "{tru", "[01", '"a'],
])("refuses %j as not JSON", (saved) => {
  expect(decodeJson(utf8(saved)).error.code).toBe("not-json");
});

it.each(["[-", "[1.", "[1e+", "[nul", '{"\\', '["\\u00', '{"a"', '{"a":'])(
  "%j is cut short",
  (saved) => {
    expect(decodeJson(utf8(saved)).error.code).toBe("cut-short");
  },
);

it("keeps a key called __proto__ as a key", () => {
  expect(Object.keys(decodeJson(utf8('{"__proto__": {}}')).json)).toEqual(["__proto__"]);
});

it.each([
  ["a missing comma", text.replace("true,", "true"), 6],
  ["a stray word", `\n${text.replace("true", "yes")}`, 6],
  ["a missing bracket", text.replace("    }\n", ""), 9],
])("names the line of %s, and does not call the file cut", (_, saved, line) => {
  expect(decodeJson(utf8(saved)).error).toMatchObject({
    code: "not-json",
    message: expect.stringContaining(`line ${line}`),
  });
});

it("reads 32 levels and refuses 33, even where the JSON would not parse", () => {
  expect(decodeJson(utf8(nested(32)))).toHaveProperty("json");
  expect(decodeJson(utf8(nested(33))).error.code).toBe("too-deep");
  expect(decodeJson(utf8("[".repeat(MAX_FILE_BYTES))).error.code).toBe("too-deep");
  expect(decodeJson(utf8("{".repeat(33))).error.code).toBe("too-deep");
  expect(decodeJson(utf8("[},".repeat(1e6))).error.code).toBe("not-json");
  expect(decodeJson(utf8(`[oops, ${nested(32)}]`)).error.code).toBe("too-deep");
  expect(decodeJson(utf8(JSON.stringify([`"${nested(40)}`])))).toHaveProperty("json");
});

it("reads 10 MB and refuses a byte more", () => {
  expect(decodeJson(utf8("1".padEnd(MAX_FILE_BYTES)))).toEqual({ json: 1 });
  expect(decodeJson(utf8("1".padEnd(MAX_FILE_BYTES + 1))).error.code).toBe("too-large");
});

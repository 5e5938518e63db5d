import { createScanner, visit } from "jsonc-parser";
import { refuseFile, refuseSize, type JsonCode, type RefusedFile } from "./file-error";

const MAX_NESTING = 32;

/** Reads JSON as editors and shells save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeJson(bytes: Uint8Array): { readonly json: unknown } | RefusedFile<JsonCode> {
  const tooLarge = refuseSize(bytes.length);
  if (tooLarge) return tooLarge;

  const whole = decodeText(bytes);
  if (whole === undefined) {
    return refuseFile("not-text", "The file is not UTF-8 or UTF-16 text. Save it as UTF-8.");
  }
  // Trimming also takes the second byte-order mark that some conversions leave.
  const text = whole.trim();
  if (text === "") return refuseFile("empty", "The file is empty.");
  if (isTooDeep(text)) {
    return refuseFile(
      "too-deep",
      `The file's JSON is nested more than ${MAX_NESTING} levels deep.`,
    );
  }

  try {
    return { json: JSON.parse(text) };
  } catch {
    return refuseSyntax(whole, text);
  }
}

/** `JSON.parse` is far faster, but only jsonc-parser says where the syntax goes wrong. */
function refuseSyntax(whole: string, text: string): RefusedFile<JsonCode> {
  const bad = firstBadToken(text);
  if (!bad) return refuseFile("not-json", "The file is not valid JSON.");
  if (isCutShort(text, bad)) {
    return refuseFile("cut-short", "The file is cut short: its JSON stops before the end.");
  }
  const line = whole.slice(0, whole.indexOf(text) + bad.offset).split("\n").length;
  return refuseFile("not-json", `The file is not valid JSON (line ${line}).`);
}

const DEPTH_CHANGES: Readonly<Record<string, number>> = { "[": 1, "{": 1, "]": -1, "}": -1 };

/** Asked of the tokens alone, because the parser recurses and would overflow the stack. */
function isTooDeep(text: string): boolean {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (depth <= MAX_NESTING && scanner.getPosition() < text.length) {
    scanner.scan();
    depth += DEPTH_CHANGES[text.charAt(scanner.getTokenOffset())] ?? 0;
  }
  return depth > MAX_NESTING;
}

/** A token that strict JSON does not allow where it stands. The end of the text is an empty one. */
class BadToken extends Error {
  constructor(
    readonly offset: number,
    readonly length: number,
  ) {
    super();
  }
}

function firstBadToken(text: string): BadToken | undefined {
  // Only an exception keeps the parser from guessing its way on.
  const onError = (_code: unknown, offset: number, length: number): never => {
    throw new BadToken(offset, length);
  };
  try {
    visit(text, { onError }, { disallowComments: true, allowTrailingComma: false });
    return undefined;
  } catch (error) {
    if (error instanceof BadToken) return error;
    throw error;
  }
}

/** Whether all that the text lacks is its end, perhaps from the middle of its last token on. */
function isCutShort(text: string, { offset, length }: BadToken): boolean {
  if (length === 0) return true;
  if (offset + length < text.length) return false;
  const token = text.slice(offset);
  const word = ["true", "false", "null"].find((whole) => whole.startsWith(token));
  // What finishes a word; or else a number, a string or an escape in a string.
  const ending =
    word?.slice(length) ?? ["0", 'n"', '0000"'].find((end) => !firstBadToken(token + end));
  return ending !== undefined && firstBadToken(text + ending)?.length === 0;
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // JSON starts with an ASCII character, so without a mark its zero byte gives UTF-16 away.
  if (first === 0) return "utf-16be";
  return second === 0 ? "utf-16le" : "utf-8";
}

function decodeText(bytes: Uint8Array): string | undefined {
  try {
    // As a stream, so that a file cut in the middle of a letter is reported as cut.
    const decoder = new TextDecoder(encodingOf(bytes), { fatal: true });
    const text = decoder.decode(bytes, { stream: true });
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

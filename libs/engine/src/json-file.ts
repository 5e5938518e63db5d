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
  const { deepest, unclosed } = nesting(text);
  if (deepest > MAX_NESTING) {
    return refuseFile(
      "too-deep",
      `The file's JSON is nested more than ${MAX_NESTING} levels deep.`,
    );
  }

  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    const position = faultPosition(text, String(error));
    const stopsInside = position < text.length;
    if (unclosed && !stopsInside) {
      return refuseFile("cut-short", "The file is cut short: its JSON stops before the end.");
    }
    const line = whole.slice(0, whole.indexOf(text) + position).split("\n").length;
    return refuseFile(
      "not-json",
      `The file is not valid JSON${stopsInside ? ` (line ${line})` : ""}.`,
    );
  }
}

/** V8 gives a position, or quotes from ten letters before it. With other engines it is `NaN`. */
function faultPosition(text: string, complaint: string): number {
  const [, dots, excerpt] = /', (\.{3})?"(.*)"(?:\.{3})? is not valid JSON$/s.exec(complaint) ?? [];
  if (excerpt === undefined) return Number(/at position (\d+)/.exec(complaint)?.[1]);
  return dots ? text.indexOf(excerpt) + 10 : 0;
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

/** Counts brackets outside strings, without building anything. */
function nesting(text: string): { deepest: number; unclosed: boolean } {
  let depth = 0;
  let deepest = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (letter === '"') inString = !inString;
    else if (inString) index += letter === "\\" ? 1 : 0;
    else if (letter === "{" || letter === "[") deepest = Math.max(deepest, ++depth);
    else if (letter === "}" || letter === "]") depth--;
  }
  return { deepest, unclosed: depth > 0 && /^[[{]/.test(text) };
}

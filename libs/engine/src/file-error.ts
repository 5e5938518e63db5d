/** Why a file was refused. Scripts and translations go by the code; the message is for people. */
export interface FileError<Code extends string = string> {
  /** The index of the first bad event, or `null` if no event is to blame. */
  readonly event: number | null;
  readonly code: Code;
  readonly message: string;
}

/** What a reader returns in place of its result. Tell the two apart with `"error" in result`. */
export interface RefusedFile<Code extends string = string> {
  readonly error: FileError<Code>;
}

export function refuseFile<Code extends string>(
  code: Code,
  message: string,
  event: number | null = null,
): RefusedFile<Code> {
  return { error: { event, code, message } };
}

/** A word from a user's file, cut short enough to sit in a message. */
export function quoted(word: string): string {
  return JSON.stringify(word.length > 40 ? `${word.slice(0, 40)}…` : word);
}

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** Why a file cannot be read as JSON. `unreadable` is for whoever fetches the bytes. */
export const JSON_CODES = [
  "unreadable",
  "too-large",
  "empty",
  "not-text",
  "too-deep",
  "cut-short",
  "not-json",
] as const;
export type JsonCode = (typeof JSON_CODES)[number];

/** Ask this of a file's size before reading it. */
export function refuseSize(bytes: number): RefusedFile<"too-large"> | undefined {
  return bytes > MAX_FILE_BYTES ? refuseFile("too-large", "The file is over 10 MB.") : undefined;
}

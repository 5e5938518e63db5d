/** Why a file was refused. Scripts and translations go by the code; the message is for people. */
export interface Refusal<Code extends string = string> {
  /** The index of the first bad event, or `null` if the fault lies elsewhere. */
  readonly event: number | null;
  readonly code: Code;
  readonly message: string;
}

/** What a reader returns in place of its result. Tell the two apart with `"error" in result`. */
export interface RefusedFile<Code extends string = string> {
  readonly error: Refusal<Code>;
}

export function refuse<Code extends string>(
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

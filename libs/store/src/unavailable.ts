/** A store that cannot be opened, backed up or copied. Its one line says what to do. */
export class StoreUnavailable extends Error {
  constructor(message: string, options?: ErrorOptions) {
    // Paths and a database's own words are quoted in it, and must stay text in a terminal.
    super(message.replace(/\p{Cc}+/gu, " "), options);
  }
}

/** One table whose stored entries make no sense. It quotes none of them: they hold cards. */
export class DamagedTable extends Error {
  constructor(
    readonly table: string,
    seq: number,
  ) {
    super(`Table ${table} is damaged at entry ${seq}.`);
  }
}

/** `undefined` for damaged text. The parser's own error would quote it. */
export function parseStored(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The code of a system, SQLite or PostgreSQL error; empty if it has none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)) || codeOf(error);
}

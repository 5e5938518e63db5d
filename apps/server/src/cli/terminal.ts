// Controls could move the cursor or retitle the window, and direction marks reorder a line.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Users' text as one harmless line. The escapes are JSON's, so a line of JSON keeps its value. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function printLines(lines: readonly string[]): void {
  process.stdout.off("error", leaveIfUnread).on("error", leaveIfUnread);
  console.log(lines.map(printable).join("\n"));
}

/** A reader such as `head` may close the pipe early, which is no fault. */
function leaveIfUnread(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") process.exit();
  throw error;
}

export function printJson(value: object): void {
  printLines([JSON.stringify(value)]);
}

/** "1 game", "1,000 games". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rows of cells as lines, with each column as wide as its widest cell. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

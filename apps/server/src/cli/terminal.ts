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
  console.log(lines.map(printable).join("\n"));
}

export function printJson(value: object): void {
  printLines([JSON.stringify(value)]);
}

/** "1 game", "1,000 games". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

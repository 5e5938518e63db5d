/** What is kept of a name: its first letters, and perhaps a later part. */
interface Cut {
  readonly head: string;
  readonly part: string;
  /** The part is the name's end. */
  readonly isEnd: boolean;
}

function lettersOf(name: string): string[] {
  return Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
}

/** The ways to keep this many letters, the most readable first. */
function* cutsOf(letters: readonly string[], kept: number): Generator<Cut> {
  const cut = (start: number, length: number): Cut => ({
    head: letters.slice(0, kept - length).join(""),
    part: letters.slice(start, start + length).join(""),
    isEnd: start + length === letters.length,
  });
  yield cut(0, 0);
  for (const length of [2, 1, 3, 4].filter((each) => each < kept)) {
    const last = letters.length - length;
    const starts = [...letters.keys()].filter((start) => start > kept - length && start < last);
    const words = starts.filter((start) => letters[start - 1] === " ");
    for (const start of [...words, last, ...starts]) yield cut(start, length);
  }
}

function couldBe({ head, part, isEnd }: Cut, name: string): boolean {
  const whole = name.toLowerCase();
  const rest = whole.slice(head.length);
  const later = part.toLowerCase();
  return (
    whole.startsWith(head.toLowerCase()) && (isEnd ? rest.endsWith(later) : rest.includes(later))
  );
}

function written({ head, part, isEnd }: Cut): string {
  return `${head.trimEnd()}…${part}${part && !isEnd ? "…" : ""}`;
}

/**
 * As much of a name as fits, cut so that it could be nobody else's: «Алек…ра» beside «Алек…др».
 * So two names differ even when each has a different room.
 */
export function shortName(
  name: string,
  names: readonly string[],
  fits: (text: string) => boolean,
): string {
  if (fits(name)) return name;
  const letters = lettersOf(name);
  const others = names.filter((other) => other !== name);
  let text = name;
  for (let kept = letters.length - 1; kept > 0 && !fits(text); kept--) {
    // Where no few letters tell it from the others, its seat's number does.
    text = `${letters.slice(0, Math.max(1, kept - 1)).join("")}…${names.indexOf(name) + 1}`;
    for (const cut of cutsOf(letters, kept)) {
      if (others.some((other) => couldBe(cut, other))) continue;
      text = written(cut);
      break;
    }
  }
  return text;
}

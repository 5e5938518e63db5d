// Finds a key in whatever was pasted or typed. The server itself forgives case, and O for 0.

const KEY_LENGTH = 25;
const GROUP_LENGTH = 5;
/** A five-letter word beside a key looks like one of its groups, so there may be several to try. */
const MOST_TRIED = 6;

/** Russian letters that were read off paper as Latin ones, and those on the same keys. */
const LOOKALIKES = ["АВЕЗКМНОРСТУХ", "ABE3KMHOPCTYX"] as const;
const SAME_KEYS = ["ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM"] as const;

export type KeyFault =
  | { readonly fault: "empty" | "link" | "none" }
  | { readonly fault: "length"; readonly count: number }
  | { readonly fault: "letter"; readonly letter: string };

function swapped(text: string, [from, to]: readonly [string, string]): string {
  return text.replace(/[А-Я]/g, (letter) => to[from.indexOf(letter)] ?? letter);
}

function inLatin(text: string): string | undefined {
  const readings = [swapped(text, LOOKALIKES)];
  if (!/[A-Z]/.test(text)) readings.push(swapped(text, SAME_KEYS));
  return readings.find((reading) => /^[\dA-Z]+$/.test(reading));
}

/** Every run of words that is as long as a key, and how many of its words are no whole groups. */
function runsOf(words: readonly string[]): { text: string; odd: number }[] {
  return words.flatMap((_, first) => {
    const run = { text: "", odd: 0 };
    for (const word of words.slice(first, first + KEY_LENGTH)) {
      if (run.text.length >= KEY_LENGTH) break;
      run.text += word;
      if (word.length % GROUP_LENGTH !== 0) run.odd++;
    }
    return run.text.length === KEY_LENGTH ? run : [];
  });
}

function digitsIn(text: string): number {
  return text.replace(/\D/g, "").length;
}

/** What may be the key, the likeliest first, or why nothing can be. */
export function keysIn(given: string): readonly string[] | KeyFault {
  if (/\/device\S*#/.test(given)) return { fault: "link" };
  const text = given
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase();
  const words: readonly string[] = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const all = words.join("");
  const keys = runsOf(words)
    // Words alone, cut just anywhere, are a sentence and no key.
    .filter(({ text, odd }) => odd === 0 || text === all || digitsIn(text) > 0)
    .sort((left, right) => left.odd - right.odd || digitsIn(right.text) - digitsIn(left.text))
    .flatMap((run) => inLatin(run.text) ?? []);
  if (keys.length > 0) return keys.slice(0, MOST_TRIED);

  if (given.trim() === "") return { fault: "empty" };
  if (all.length > KEY_LENGTH + GROUP_LENGTH) return { fault: "none" };
  if (all.length !== KEY_LENGTH) return { fault: "length", count: all.length };
  return { fault: "letter", letter: /[^\dA-Z]/u.exec(swapped(all, LOOKALIKES))?.[0] ?? "" };
}

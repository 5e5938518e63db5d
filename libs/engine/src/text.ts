export const MAX_NAME = 24;
/** Room for any real script or emoji, but not for a tower of accents on one letter. */
const MAX_UNITS_A_CHARACTER = 16;

// Controls, direction marks and overrides, and lone surrogates. Joiners stay: some scripts need them.
const DROPPED = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff\ufff9-\ufffb]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** Characters as a reader counts them. */
function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** A person's text on one line, with nothing that could turn its neighbours round. */
export function cleanText(text: string): string {
  return text
    .replace(/[\t\n\r]/g, " ")
    .replace(DROPPED, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

export function isVisible(text: string): boolean {
  return /[^\s\p{M}]/u.test(text.replace(INVISIBLE, ""));
}

/** Whether a text has at most this many characters, none of them a tower of accents. */
export function fitsIn(text: string, most: number): boolean {
  if (text.length > most * MAX_UNITS_A_CHARACTER) return false;
  let count = 0;
  // Each step copies the whole text, so counting on past the limit would let one line cost 40 ms.
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (++count > most || segment.length > MAX_UNITS_A_CHARACTER) return false;
  }
  return true;
}

/** For text that cannot be refused, such as a file's: it is cut to fit instead. */
export function shorten(text: string, most: number): string {
  const level = text.replace(/(\p{M}{3})\p{M}+/gu, "$1");
  const characters = charactersOf(level.slice(0, (most + 1) * MAX_UNITS_A_CHARACTER));
  return characters.length > most
    ? `${characters.slice(0, most - 1).join("")}…`
    : characters.join("");
}

function lookOf(name: string): string {
  return name.normalize("NFKC").replace(INVISIBLE, "").replace(/\s+/g, " ").trim().toLowerCase();
}

function roomForNumber(name: string): string {
  return charactersOf(name)
    .slice(0, MAX_NAME - 2)
    .join("")
    .trimEnd();
}

/** The name itself or, if it would pass for one of the others, its `stem` with a number. */
export function distinctName(
  name: string,
  others: readonly string[],
  stem: (name: string) => string = roomForNumber,
): string {
  const taken = new Set(others.map(lookOf));
  let candidate = name;
  for (let number = 2; taken.has(lookOf(candidate)); number++)
    candidate = `${stem(name)} ${number}`;
  return candidate;
}

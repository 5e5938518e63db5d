const MOST_LETTERS = 24;
/** Room for any real script or emoji, but not for a tower of accents on one letter. */
const MOST_UNITS_A_LETTER = 16;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff\ufff9-\ufffb]/gu;
const BLANK = /[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Text from a file, on one line, with nothing that could turn round or overprint its neighbours. */
export function tidied(text: string, most: number): string {
  const plain = text
    .replace(/\s+/g, " ")
    .replace(UNPRINTABLE, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .trim()
    .slice(0, (most + 1) * MOST_UNITS_A_LETTER);
  const letters = Array.from(new Intl.Segmenter().segment(plain), ({ segment }) => segment);
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : plain;
}

function lookOf(name: string): string {
  return name.normalize("NFKC").replace(BLANK, "").toLowerCase();
}

/** A file may call its seats anything. These names are short, visible and all different. */
export function seatNames(given: readonly string[], unnamed: (seat: number) => string): string[] {
  const taken = new Set<string>();
  return given.map((text, seat) => {
    const tidy = tidied(text, MOST_LETTERS);
    const stem = /\P{M}/u.test(lookOf(tidy)) ? tidy : unnamed(seat);
    let name = stem;
    // Namesakes differ at the end, where a narrow plate cuts a long name.
    for (let number = 2; taken.has(lookOf(name)); number++) name = `${tidied(stem, 12)} ${number}`;
    taken.add(lookOf(name));
    return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  });
}

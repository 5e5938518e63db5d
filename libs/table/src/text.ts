import { refusal } from "./refusal";

export const MAX_NAME = 24;
export const MAX_CHAT = 500;

// Controls, direction marks and overrides, and lone surrogates. Joiners stay: some scripts need them.
const DROPPED = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff\ufff9-\ufffb]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\p{Cf}\u2800]/u;
/** Room for any real script or emoji, but not for a tower of accents on one letter. */
const MAX_UNITS_A_CHARACTER = 16;

const segmenter = new Intl.Segmenter();

/** Characters as a reader counts them. */
function charactersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function clean(text: string, most: number): string | undefined {
  const cleaned = text
    .replace(/[\t\n\r]/g, " ")
    .replace(DROPPED, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
  if (!VISIBLE.test(cleaned) || cleaned.length > most * MAX_UNITS_A_CHARACTER) return undefined;
  const characters = charactersOf(cleaned);
  const fits = characters.every((character) => character.length <= MAX_UNITS_A_CHARACTER);
  return fits && characters.length <= most ? cleaned : undefined;
}

export function cleanName(text: string): string {
  const name = clean(text, MAX_NAME);
  if (name === undefined) throw refusal("bad-name");
  return name;
}

export function cleanChat(text: string): string {
  const line = clean(text, MAX_CHAT);
  if (line === undefined) throw refusal("bad-chat");
  return line;
}

function lookOf(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();
}

/** The name, numbered if it would pass for one of the others. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(lookOf));
  const stem = charactersOf(name)
    .slice(0, MAX_NAME - 2)
    .join("")
    .trimEnd();
  let candidate = name;
  for (let number = 2; taken.has(lookOf(candidate)); number++) candidate = `${stem} ${number}`;
  return candidate;
}

import { cleanText, distinctName, isVisible, MAX_NAME, shorten } from "@parlour/engine";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Text from a file, fit to show. */
export function tidied(text: string, most: number): string {
  return shorten(cleanText(text), most);
}

/** A file may call its seats anything. These names are short, visible and all different. */
export function seatNames(given: readonly string[], unnamed: (seat: number) => string): string[] {
  const names: string[] = [];
  given.forEach((text, seat) => {
    const tidy = tidied(text, MAX_NAME);
    // Namesakes differ at the end, where a narrow plate cuts a long name.
    const stem = (name: string): string => shorten(name, MAX_NAME / 2);
    names.push(distinctName(isVisible(tidy) ? tidy : unnamed(seat), names, stem));
  });
  return names.map((name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name));
}

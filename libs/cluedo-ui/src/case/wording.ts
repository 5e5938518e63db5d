import { DETECTIVE, type CaseDate, type Suspect } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import type { Locale } from "@parlour/ui";
import { wordingFor, type Form, type Wording } from "../words/wording";
import { useCaseText as texts, type CaseText } from "./messages";

/** They go by first names, or a sentence would have Plum holding Plum. */
const CAST: readonly { name: "you" | "first" | "second" | "third"; suspect: Suspect }[] = [
  { name: "you", suspect: "plum" },
  { name: "first", suspect: "scarlett" },
  { name: "second", suspect: "mustard" },
  { name: "third", suspect: "peacock" },
];

export interface CaseWording extends Wording {
  readonly locale: Locale;
  /** The case's own messages. `t` has the game's. */
  readonly text: CaseText;
}

export function caseWording(locale: Locale, seats: number): CaseWording {
  const text = texts.in(locale);
  const cast = CAST.slice(0, seats);
  const name = (seat: Seat, form: Form): string =>
    text(`name.${itemAt(cast, seat).name}`, { form });
  const words = wordingFor(
    locale,
    {
      suspects: cast.map(({ suspect }) => suspect),
      names: cast.map((_, seat) => name(seat, "plain")),
      you: DETECTIVE,
    },
    { player: (seat, _suspect, form) => name(seat, form) },
  );
  return { ...words, locale, text };
}

const TAGS = { en: "en-GB", ru: "ru" } as const;

export function dateText(
  locale: Locale,
  date: CaseDate,
  parts: Intl.DateTimeFormatOptions,
): string {
  return new Date(`${date}T00:00:00Z`).toLocaleDateString(TAGS[locale], {
    ...parts,
    timeZone: "UTC",
  });
}

/** "A, B or C". Russian denies a list with «и». */
export function noneOf(locale: Locale, items: readonly string[]): string {
  const type = locale === "en" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(TAGS[locale], { type }).format(items);
}

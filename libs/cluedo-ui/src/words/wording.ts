import { hasSpares } from "@parlour/cluedo";
import type { Card, Cluedo, Owner, Pile, Suspect, Triple } from "@parlour/cluedo";
import { itemAt, type Seat, type Viewer } from "@parlour/engine";
import { listOf, useLocale, type Locale, type Moment } from "@parlour/ui";
import { useMemo } from "react";
import { useText as texts, type Text } from "../messages";

/** A `title` or `short` name stands alone. The rest go inside a sentence, each in its own case. */
export type Form = "title" | "short" | "plain" | "named" | "of" | "to" | "with" | "in" | "into";

/** Who sits where, and which of them is spoken to as "you". */
export interface Cast {
  readonly suspects: readonly Suspect[];
  readonly names: readonly string[];
  readonly you: Viewer;
  /** The notebook's columns between the seats' and the envelope's. */
  readonly piles?: readonly Pile[];
  /** The winner's seat was played by a stand-in, whose win it is. */
  readonly isStandInWin?: boolean;
}

export function pileOf({ suspects, piles }: Cast, owner: Owner): Pile | undefined {
  return piles?.[owner - suspects.length];
}

/** Names to use in place of the usual ones, where they are given. */
export interface Naming {
  readonly card?: (card: Card, form: Form) => string | undefined;
  readonly player?: (seat: Seat, suspect: string, form: Form) => string | undefined;
}

/** What a message needs to speak of a seat: as its subject, as an owner, and to agree with it. */
export type Person = Readonly<Record<"who" | "holder" | "g", string>>;

export interface Wording extends Cast {
  readonly t: Text;
  readonly card: (card: Card, form?: Form) => string;
  readonly cards: (cards: readonly Card[], form?: Form) => string;
  readonly theory: (triple: Triple) => string;
  /** The suspect carries the grammar, and the player's name stands beside it, undeclined. */
  readonly who: (seat: Seat, form?: Form) => string;
  readonly person: (seat: Seat) => Person;
  /** What a message needs to speak of the seat that was answered. */
  readonly asker: (seat: Seat) => Readonly<Record<"asker" | "to", string>>;
  /** Who won, as a heading or as a sentence. */
  readonly win: (winner: Seat, form: "end" | "log") => string;
  /** Never rounds a doubt to 0% or 100%. */
  readonly percent: (chance: number) => string;
}

const WOMEN: readonly Suspect[] = ["scarlett", "white", "peacock"];

/** Nearly every sentence names cards, so each form of a name is worked out once. */
const cardNames: Record<string, string> = {};

export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function wordingFor(locale: Locale, cast: Cast, naming: Naming = {}): Wording {
  const { suspects, names, you } = cast;
  const t = texts.in(locale);
  const card = (id: Card, form: Form = "plain"): string =>
    naming.card?.(id, form) ?? (cardNames[`${locale} ${id} ${form}`] ??= t(`card.${id}`, { form }));
  const who = (seat: Seat, form: Form = "plain"): string => {
    if (seat === you) return t("you", { form });
    const suspect = card(itemAt(suspects, seat), form);
    return (
      naming.player?.(seat, suspect, form) ?? t("player", { suspect, name: names[seat] ?? "" })
    );
  };
  const genderOf = (seat: Seat): string => (WOMEN.includes(itemAt(suspects, seat)) ? "f" : "m");
  const person = (seat: Seat): Person => ({
    who: who(seat),
    holder: who(seat, "of"),
    g: seat === you ? "you" : genderOf(seat),
  });
  return {
    ...cast,
    t,
    card,
    who,
    cards: (cards, form) =>
      listOf(
        locale,
        cards.map((id) => card(id, form)),
      ),
    theory: ({ suspect, weapon, room }) =>
      t("theory", { suspect: card(suspect), weapon: card(weapon, "with"), room: card(room, "in") }),
    person,
    win: (winner, form) =>
      capitalised(t(`${form}.${cast.isStandInWin ? "botWon" : "won"}`, person(winner))),
    asker: (seat) =>
      seat === you
        ? { asker: who(seat, "to"), to: "you" }
        : { asker: who(seat, "of"), to: "other" },
    percent: (chance) => `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`,
  };
}

/** The same object for as long as the language and the company stay the same. */
export function useWording({ states, at, seats }: Moment<Cluedo>, you: Viewer): Wording {
  const locale = useLocale();
  const { suspects, winners } = itemAt(states, at).context;
  const isStandInWin = winners.some((seat) => seats[seat]?.hasForfeited);
  const names = seats.map(({ name }) => name).join("\n");
  return useMemo(() => {
    const piles = hasSpares(suspects.length) ? (["spares"] as const) : [];
    return wordingFor(locale, { suspects, names: names.split("\n"), you, piles, isStandInWin });
  }, [locale, suspects, names, you, isStandInWin]);
}

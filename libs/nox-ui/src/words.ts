import { itemAt, type Seat } from "@parlour/engine";
import {
  colourOf,
  topOf,
  type Card,
  type Colour,
  type Nox,
  type NoxState,
  type Play,
  type Stack,
} from "@parlour/nox";
import { listOf, useLocale, type Locale, type Moment, type Translator } from "@parlour/ui";
import { useMemo } from "react";
import { useText, type en } from "./messages";
import type { Outcome } from "./outcome";

/** Names for the things on the table, in one language and for one viewer. */
export class Words {
  readonly t: Translator<typeof en>;

  constructor(
    private readonly locale: Locale,
    readonly table: Pick<Moment<Nox>, "seats" | "viewer">,
  ) {
    this.t = useText.in(locale);
  }

  name(seat: Seat): string {
    return itemAt(this.table.seats, seat).name;
  }

  names(seats: readonly Seat[]): string {
    return listOf(
      this.locale,
      seats.map((seat) => this.name(seat)),
    );
  }

  isYou(seat: Seat): boolean {
    return seat === this.table.viewer;
  }

  colours(colours: readonly Colour[]): string {
    return listOf(
      this.locale,
      colours.map((colour) => this.t(`colour.${colour}`)),
    );
  }

  colourOf(card: Card): string {
    return this.t(`colour.${colourOf(card)}`);
  }

  card(card: Card): string {
    return this.t("card", { card, colour: this.colourOf(card) });
  }

  cards(cards: readonly (Card | null)[]): string {
    return listOf(this.locale, cards.map(String));
  }

  stack(stack: Stack): string {
    const card = topOf(stack);
    return this.t("stack.name", { card, colour: this.colourOf(card), count: stack.length });
  }

  row(seat: Seat): string {
    return this.isYou(seat) ? this.t("row.yours") : this.t("row.theirs", { name: this.name(seat) });
  }

  /** "Ann's row: 27 → 19. Clack!" */
  outcome(row: string, { before, after, merges, endsRound }: Outcome): string {
    const { t } = this;
    return sentences(
      before === after
        ? t("place.stays", { row, score: after })
        : t("place.changes", { row, before, after }),
      merges && t("clack"),
      endsRound && t("place.ends"),
    );
  }

  play({ card, onto, row }: Play, outcome: Outcome): string {
    const action =
      onto === null ? this.t("place.beside", { card }) : this.t("place.onto", { card, onto });
    return `${action}. ${this.outcome(this.row(row), outcome)}`;
  }

  otherColour(card: Card, onto: Card): string {
    return this.t("refusal.otherColour", {
      card,
      onto,
      colour: this.colourOf(card),
      other: this.colourOf(onto),
    });
  }

  round(state: NoxState): string {
    const { context } = state;
    const round = roundOf(state);
    return context.options.roundLimit
      ? this.t("roundOf", { round, limit: context.seats })
      : this.t("round", { round });
  }

  /** In place of the usual words, if stand-ins alone have won. */
  standInWin(winners: readonly Seat[]): string | undefined {
    if (!winners.every((seat) => this.table.seats[seat]?.hasForfeited)) return undefined;
    return winners.some((seat) => this.isYou(seat))
      ? this.t("end.yourBotWins")
      : this.t("end.botWins", { name: this.name(itemAt(winners, 0)) });
  }

  winners(winners: readonly Seat[]): string {
    const byStandIn = this.standInWin(winners);
    if (byStandIn) return byStandIn;
    if (winners.length > 1) return this.t("end.share", { names: this.names(winners) });
    const winner = itemAt(winners, 0);
    return this.isYou(winner)
      ? this.t("end.youWin")
      : this.t("end.wins", { name: this.name(winner) });
  }
}

/** The round on the table: a scored one stays there until the next deal. */
export function roundOf({ value, context }: NoxState): number {
  const isScored = value === "deal" || value === "result" || value === "over";
  return Math.max(1, context.rounds.length + (isScored ? 0 : 1));
}

export function sentences(...parts: readonly (string | false)[]): string {
  return parts.filter((part) => part !== false).join(" ");
}

export function useWords({ seats, viewer }: Pick<Moment<Nox>, "seats" | "viewer">): Words {
  const locale = useLocale();
  return useMemo(() => new Words(locale, { seats, viewer }), [locale, seats, viewer]);
}

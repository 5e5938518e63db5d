import { Scenario } from "@parlour/engine/testing";
import type { Card } from "../cards";
import { beforeTheDeal } from "../round";
import { topsOf } from "../rows";
import { NOX_DEFAULTS, noxRules } from "../rules";
import type { Nox, NoxCommand, NoxContext } from "../types";

export interface Table extends Partial<Omit<NoxContext, "rows" | "seats">> {
  /** Each row's top cards, with nothing under them. */
  readonly rows: readonly (readonly Card[])[];
  /** Seat 0's, where the other hands do not matter. */
  readonly hand?: readonly Card[];
}

/** A round in which seat 0 is to play. */
export function given({ rows, hand = [1, 2, 3], ...rest }: Table): Scenario<Nox> {
  return Scenario.given(noxRules, "play", {
    ...beforeTheDeal({ options: NOX_DEFAULTS, seats: rows.length }),
    rows: rows.map((tops) => tops.map((top) => [top])),
    hands: rows.map((_, seat) => (seat === 0 ? hand : [4, 5, 6])),
    deck: 90 - rows.flat().length - 3 * rows.length,
    ...rest,
  });
}

export function play(card: Card, row: number, onto: Card | null = null): NoxCommand {
  return { type: "play", card, row, onto };
}

export function tops({ context }: Scenario<Nox>, row: number): Card[] {
  return topsOf(context.rows[row]);
}

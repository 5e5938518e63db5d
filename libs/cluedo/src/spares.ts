import type { Seat } from "@parlour/engine";
import type { CheckResult, CluedoContext, CluedoState, EventOf } from "./types";

export function hasSpares(seats: number): boolean {
  return seats === 2;
}

/** How many cards lie face down beside the board. */
export function spareCount(seats: number): number {
  return hasSpares(seats) ? 4 : 0;
}

/** The spares take the place of the clue cards, whatever the option says. */
export function hasClueCards({
  options,
  seats,
}: Pick<CluedoContext, "options" | "seats">): boolean {
  return options.clueCards && !hasSpares(seats);
}

/** Where in the row this seat looks next. `undefined` if it has seen every spare that there is. */
export function nextSpare({ spares, sparesSeen }: CluedoContext, seat: Seat): number | undefined {
  const seen = sparesSeen[seat] ?? 0;
  return seen < spares.length ? seen : undefined;
}

export function peek(context: CluedoContext, event: EventOf<"peeked">): Partial<CluedoContext> {
  const { spares, sparesSeen, suggestion } = context;
  const place = sparesSeen[event.seat] ?? 0;
  return {
    spares: event.card ? spares.with(place, event.card) : spares,
    sparesSeen: sparesSeen.with(event.seat, place + 1),
    suggestion: suggestion && { ...suggestion, look: { place, card: event.card } },
  };
}

/** Why a look that is due is not the right one. */
export function checkPeek(context: CluedoContext, { seat, card }: EventOf<"peeked">): CheckResult {
  const place = context.spares.indexOf(card);
  const due = nextSpare(context, seat) ?? 0;
  if (place === due) return undefined;
  const fault =
    place < 0
      ? "That card is no spare"
      : place < due
        ? "That spare was seen before"
        : "That spare lies further on";
  return {
    code: "wrong-spare",
    message: `${fault}: a look is at the first spare in the row that the player has not seen.`,
  };
}

/** Why there can be no look in a phase other than `peek`. */
export function whyNoPeek({ context }: CluedoState, { seat }: EventOf<"peeked">): string {
  if (!hasSpares(context.seats)) return "Only a game for two has spares to look at.";
  if (context.sparesSeen[seat] === spareCount(context.seats))
    return "That player has seen all four spares.";
  return "A player looks at one spare, and only after the other could not refute their suggestion.";
}

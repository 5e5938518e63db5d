import type { GameRecord, PointOfView, Seat } from "@parlour/engine";

/**
 * Whose game a review opens on: the first of these views that is a seat's, or else the seat that
 * played on, or else the only person among bots.
 */
export function readerOf(
  { seats, branch }: GameRecord,
  views: readonly PointOfView[],
): Seat | null {
  const people = [...seats.keys()].filter((seat) => !seats[seat]?.bot);
  const only = people.length === 1 ? people[0] : undefined;
  return views.find((view) => typeof view === "number") ?? branch?.seat ?? only ?? null;
}

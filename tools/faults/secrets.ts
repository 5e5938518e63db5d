import type { Viewer } from "@parlour/engine";

export type Fields = Readonly<Record<string, unknown>>;

/**
 * A game's whole events as one viewer may see them, written from the API's description. It does not
 * call the games' own redaction, which is among the things under test.
 */
export function censor(viewer: Viewer): (event: Fields) => Fields {
  let envelope: unknown;
  let suggester: unknown;
  return (event) => {
    const isOwn = event.seat === viewer;
    switch (event.type) {
      case "dealt": {
        ({ envelope } = event);
        const hands = (event.hands as unknown[][]).map((hand, seat) =>
          seat === viewer ? hand : hand.map(() => null),
        );
        const row = Array.isArray(event.spares) && { spares: event.spares.map(() => null) };
        return { ...event, hands, ...row, ...(envelope === undefined ? {} : { envelope: null }) };
      }
      case "drew":
      case "peeked":
        return isOwn ? event : { ...event, card: null };
      case "suggested":
        suggester = event.seat;
        return event;
      case "refuted":
        return isOwn || suggester === viewer ? event : { ...event, card: null };
      case "accused":
        return isOwn && event.correct === false ? { ...event, envelope } : event;
      default:
        return event;
    }
  };
}

/** A table's own event as one seat may see it. Guests' ids are its one secret. */
export function censorTableEvent(event: Fields, seatId: string | undefined): Fields {
  const shared = Object.entries(event).filter(
    ([key]) => !["guest", "barred", "host"].includes(key),
  );
  const isYou = event.type === "sat" && seatId !== undefined && event.seat === seatId;
  return {
    ...Object.fromEntries(shared),
    ...(event.host === true && { host: true }),
    ...(isYou && { you: true }),
  };
}

export const REMOVED = "[removed]";

/** By entry, the fields that the stream's `erased` entries say have been removed. */
export function announcedErasures(events: readonly Fields[]): Map<number, string[]> {
  const erasures = events.filter(({ type }) => type === "erased");
  const listed = (list: string): number[] => erasures.flatMap((event) => event[list] as number[]);
  return new Map([
    ...listed("names").map((seq): [number, string[]] => [seq, ["name"]]),
    ...listed("lines").map((seq): [number, string[]] => [seq, ["name", "text"]]),
  ]);
}

/** Whether `shown` has a value anywhere that `allowed` has a blank. */
export function tellsMore(shown: unknown, allowed: unknown): boolean {
  if (shown === null || shown === undefined) return false;
  if (allowed === null || allowed === undefined) return true;
  if (typeof shown !== "object" || typeof allowed !== "object") return false;
  return Object.entries(shown).some(([key, value]) => tellsMore(value, (allowed as Fields)[key]));
}

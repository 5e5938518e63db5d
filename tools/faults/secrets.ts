import type { Viewer } from "@parlour/engine";

export type Fields = Readonly<Record<string, unknown>>;

/**
 * A game's whole events as one viewer may see them, written from the API's description. It does not
 * call the games' own redaction, which is among the things on trial.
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
        return { ...event, hands, ...(envelope === undefined ? {} : { envelope: null }) };
      }
      case "drew":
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

/** Guests' ids are the one secret in a table's own events. */
export function withoutGuest(event: Fields): Fields {
  return Object.fromEntries(Object.entries(event).filter(([key]) => key !== "guest"));
}

/** Whether `shown` has a value anywhere that `allowed` has a blank. */
export function tellsMore(shown: unknown, allowed: unknown): boolean {
  if (shown === null || shown === undefined) return false;
  if (allowed === null || allowed === undefined) return true;
  if (typeof shown !== "object" || typeof allowed !== "object") return false;
  return Object.entries(shown).some(([key, value]) => tellsMore(value, (allowed as Fields)[key]));
}

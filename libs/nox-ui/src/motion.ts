import { itemAt } from "@parlour/engine";
import {
  merges,
  topsOf,
  type Card,
  type EventOf,
  type NoxEvent,
  type NoxState,
} from "@parlour/nox";

/** Milliseconds from the start of an event. The sounds keep the same time. */
const LANDS = 340;
const SLIDES = 470;
const SNAPS = 640;
export const COUNTING = 1500;
const SETTLE = "cubic-bezier(0.2, 0.8, 0.2, 1)";

export function isMerge(event: NoxEvent, { context }: NoxState): boolean {
  return event.type === "played" && merges(itemAt(context.rows, event.row), event.card, event.onto);
}

export function duration(event: NoxEvent, before: NoxState): number {
  if (isMerge(event, before)) return SNAPS + 560;
  return { dealt: 700, played: LANDS + 120, drew: LANDS - 40, scored: COUNTING + 2000, ended: 0 }[
    event.type
  ];
}

/** A card coming down on a row. Places are counted along the row as it was. */
export interface Landing {
  readonly card: Card;
  readonly covered: Card | null;
  /** Where the card touches down. */
  readonly place: number;
  /** The place of the stack that it then snaps on to. */
  readonly twin: number | undefined;
}

export function landingOf(event: EventOf<"played">, before: NoxState): Landing {
  const tops = topsOf(itemAt(before.context.rows, event.row));
  return {
    card: event.card,
    covered: event.onto,
    place: event.onto === null ? tops.length : tops.indexOf(event.onto),
    twin: isMerge(event, before) ? tops.indexOf(event.card) : undefined,
  };
}

function fly(piece: Element, from: DOMRect, delay = 0): Animation {
  const to = piece.getBoundingClientRect();
  // A television's picture is scaled, and a piece moves in the picture's own pixels.
  const zoom = to.height / piece.clientHeight || 1;
  const x = (from.x + from.width / 2 - (to.x + to.width / 2)) / zoom;
  const y = (from.y + from.height / 2 - (to.y + to.height / 2)) / zoom;
  const scale = Math.min(1.4, from.height / Math.max(to.height, 1));
  const transform = [`translate(${x}px, ${y}px) scale(${scale}) rotate(-7deg)`, "none"];
  return piece.animate(
    { transform },
    { duration: LANDS, delay, easing: SETTLE, fill: "backwards" },
  );
}

/** Holds a piece some places to the right of its own, and then slides it home. */
function slide(piece: Element, places: number, delay: number, easing: string): Animation {
  const transform = [`translateX(calc(${places} * (var(--card-width) + var(--gap))))`, "none"];
  return piece.animate(
    { transform },
    { duration: SNAPS - SLIDES, delay, easing, fill: "backwards" },
  );
}

/**
 * Moves the pieces to where the page already has them, so that stopping at any point is safe.
 * They are found by `data-piece`. `released` is where the viewer's own card left their hand.
 */
export function animateEvent(
  table: Element,
  event: NoxEvent,
  before: NoxState,
  released: DOMRect | undefined,
): Animation[] {
  const all = (piece: string): Element[] => [...table.querySelectorAll(`[data-piece~="${piece}"]`)];
  const rectOf = (piece: string): DOMRect | undefined => all(piece)[0]?.getBoundingClientRect();

  switch (event.type) {
    case "dealt": {
      const deck = rectOf("deck");
      const swept = all("swept").map((card) =>
        card.animate(
          { opacity: [1, 0], translate: ["0", "-60% 0"] },
          { duration: 320, easing: "ease-in" },
        ),
      );
      return deck
        ? [...swept, ...all("held").map((card, index) => fly(card, deck, index * 18))]
        : swept;
    }
    case "drew": {
      const deck = rectOf("deck");
      return deck ? all(`newest-${event.seat}`).map((card) => fly(card, deck)) : [];
    }
    case "played": {
      const { place, twin = place } = landingOf(event, before);
      const from = released ?? rectOf(`hand-${event.seat}`);
      return [
        ...all("closing").map((stack) => slide(stack, 1, SNAPS + 120, SETTLE)),
        ...all("snapping").map((stack) => slide(stack, place - twin, SLIDES, "ease-in")),
        ...(from ? all("flying").map((card) => fly(card, from)) : []),
        ...all("clack").map((word) =>
          word.animate(
            { opacity: [1, 1, 1, 0], scale: [0.3, 1.15, 1, 1], offset: [0, 0.2, 0.85, 1] },
            { duration: 560, delay: SNAPS },
          ),
        ),
      ];
    }
    case "scored":
      return [0, 1, 2, 3, 4, 5].flatMap((place) =>
        all(`counted-${place}`).map((stack) =>
          stack.animate(
            { translate: ["0", "0 -12%", "0"] },
            { duration: 360, delay: (place * COUNTING) / 7 },
          ),
        ),
      );
    case "ended":
      return [];
  }
}

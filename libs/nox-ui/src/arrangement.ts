import { FULL_ROW } from "@parlour/nox";
import type { Layout, Size } from "@parlour/ui";

/** How the rows lie on the baize. Lengths are in pixels. */
export interface Arrangement {
  readonly columns: number;
  /** A row's plate and score lie to the left of its cards, not above them. */
  readonly beside: boolean;
  /** The width of the plate and score if they lie beside, or else their height. */
  readonly head: number;
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** Between two cards, and between a row's head and its cards. */
  readonly gap: number;
  /** Around a row's contents. */
  readonly padding: number;
}

const MEASURES = {
  phone: { above: 22, beside: 104, gap: 2, padding: 2, apart: 0, widest: 110 },
  wide: { above: 36, beside: 210, gap: 8, padding: 10, apart: 10, widest: 190 },
  tv: { above: 52, beside: 320, gap: 12, padding: 12, apart: 10, widest: 220 },
} as const;

export type Screen = keyof typeof MEASURES;

const CARD_SHAPE = 7 / 5;
/** A place is hit surely at `easy` both ways, and must never be under `long` by `short`. */
const FINGER = { easy: 44, long: 40, short: 32 };
/** A head gives way no further than this: a cut name, and the row's score. */
const LEAST_HEAD = 56;

function suitsAFinger({ cardWidth, cardHeight }: Arrangement): boolean {
  const sides = [cardWidth, cardHeight];
  return Math.max(...sides) >= FINGER.long && Math.min(...sides) >= FINGER.short;
}

/** The arrangement that gives the largest cards. A head with no clock gives way to them sooner. */
export function arrange(
  width: number,
  height: number,
  seats: number,
  screen: Screen,
  isUntimed = false,
): Arrangement {
  const { gap, padding, apart, widest, ...heads } = MEASURES[screen];
  const tried = [1, 2].flatMap((columns) =>
    [false, true].map((beside): Arrangement => {
      // What a row's cards and its head have between them.
      const across = width / columns - apart - 2 * padding - (FULL_ROW - (beside ? 0 : 1)) * gap;
      const tall = height / Math.ceil(seats / columns) - apart - 2 * padding;
      const down = beside ? tall : tall - heads.above - gap;

      const canBeEasy =
        isUntimed && down >= FINGER.easy && across - FULL_ROW * FINGER.easy >= LEAST_HEAD;
      const isLow = down < FINGER.long && down >= FINGER.short;
      const needed = canBeEasy ? FINGER.easy : isLow ? FINGER.long : 0;
      const leastHead = Math.max(LEAST_HEAD, Math.min(heads.beside, across - FULL_ROW * needed));
      const fitting = (across - (beside ? leastHead : 0)) / FULL_ROW;
      // Cards grow squat before they grow too narrow. Under a head, they also keep it wide.
      const squat = beside ? FINGER.easy : FINGER.easy * 1.25;
      const cardWidth = Math.floor(Math.min(fitting, widest, Math.max(squat, down / CARD_SHAPE)));
      const cardHeight = Math.floor(Math.min(down, cardWidth * CARD_SHAPE));
      // Long names get what width the cards cannot use.
      const head = beside
        ? Math.floor(Math.min(2 * heads.beside, across - FULL_ROW * cardWidth))
        : heads.above;
      return { columns, beside, head, cardWidth, cardHeight, gap, padding };
    }),
  );
  const usable = tried.filter(suitsAFinger);
  // Height counts for more, as a card's tag lies under its number.
  const size = ({ cardWidth, cardHeight }: Arrangement): number =>
    Math.min(cardWidth * 1.25, cardHeight);
  return (usable.length > 0 ? usable : tried).reduce((best, next) =>
    size(next) > size(best) ? next : best,
  );
}

/** What the prompt, the hint and the hand may take, once the rows have their share. */
export interface Dock {
  readonly hasHint: boolean;
  readonly isTight: boolean;
  /** A card in the hand. A wide screen's is left to the stylesheet. */
  readonly held?: Size;
}

/** Heights on a phone, near enough to the stylesheet's. `fixed` is the tabs, a slim prompt and gaps. */
const UPRIGHT = { row: FINGER.long + 5, fixed: 108, hint: 60, controls: 100 };
const SIDEWAYS_WITH_HINT = 310;
const HELD = { least: 50, most: 76, widest: 54, lookedAt: 36 };

/** A hint goes first, and then the hand grows squat. `height` is the whole table's. */
export function dockFor(layout: Layout, height: number, seats: number, isOnlooker: boolean): Dock {
  if (layout === "wide") return { hasHint: true, isTight: false };
  if (layout === "sideways") {
    const held = { width: FINGER.easy, height: 62 };
    return { hasHint: height >= SIDEWAYS_WITH_HINT, isTight: false, held };
  }
  // An onlooker has controls in place of hints, and a hand that needs no room for a finger.
  const least = isOnlooker ? HELD.lookedAt : HELD.least;
  const spare = height - seats * UPRIGHT.row - UPRIGHT.fixed - least;
  const left = spare - (isOnlooker ? UPRIGHT.controls : UPRIGHT.hint);
  // The rows get the larger part of what is left.
  const tall = Math.round(Math.min(HELD.most, least + Math.max(0, left) / seats));
  const width = Math.min(HELD.widest, Math.max(isOnlooker ? 0 : FINGER.easy, tall / CARD_SHAPE));
  return {
    hasHint: left >= 0,
    isTight: tall < HELD.most,
    held: { width: Math.round(width), height: tall },
  };
}

import { FULL_ROW } from "@parlour/nox";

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
  phone: { above: 22, beside: 150, gap: 3, padding: 2, apart: 0, widest: 76 },
  wide: { above: 36, beside: 210, gap: 8, padding: 10, apart: 10, widest: 150 },
  tv: { above: 52, beside: 320, gap: 12, padding: 12, apart: 10, widest: 220 },
} as const;

export type Screen = keyof typeof MEASURES;

const CARD_SHAPE = 7 / 5;
/** Cards grow squat before they grow narrower than this, so that a finger can still hit one. */
const FINGER = 52;

/** The arrangement that gives the largest cards. */
export function arrange(width: number, height: number, seats: number, screen: Screen): Arrangement {
  const { gap, padding, apart, widest, ...heads } = MEASURES[screen];
  const tried = [1, 2].flatMap((columns) =>
    [false, true].map((beside): Arrangement => {
      const head = beside ? heads.beside : heads.above;
      const across = width / columns - apart - 2 * padding - (beside ? head + gap : 0);
      const down =
        height / Math.ceil(seats / columns) - apart - 2 * padding - (beside ? 0 : head + gap);
      const fitting = (across - (FULL_ROW - 1) * gap) / FULL_ROW;
      const cardWidth = Math.floor(Math.min(fitting, widest, Math.max(FINGER, down / CARD_SHAPE)));
      const cardHeight = Math.floor(Math.min(down, cardWidth * CARD_SHAPE));
      // Long names get what width the cards cannot use.
      const spare = beside ? Math.floor(Math.min(head / 2, (fitting - cardWidth) * FULL_ROW)) : 0;
      return { columns, beside, head: head + spare, cardWidth, cardHeight, gap, padding };
    }),
  );
  const size = ({ cardWidth, cardHeight }: Arrangement): number => Math.min(cardWidth, cardHeight);
  return tried.reduce((best, next) => (size(next) > size(best) ? next : best));
}

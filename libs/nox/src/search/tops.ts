import { sum, type Seat } from "@parlour/engine";
import { colourOf, HIGHEST_CARD, NUMBERS, type Card } from "../cards";
import { FULL_ROW, missingColours, topsOf, type Row } from "../rows";

/** A row as a search sees it: one bit for each number that shows. Buried cards do not matter. */
export type Tops = number;

const ALL_TOPS = 1 << HIGHEST_CARD;

export function bitOf(card: Card): number {
  return 1 << (card - 1);
}

export function packTops(row: Row): Tops {
  return sum(topsOf(row).map(bitOf));
}

/** The tops after a play. A merge needs no step of its own: the twin's bit is already set. */
export function layOn(tops: Tops, card: Card, onto: Card | null): Tops {
  return (onto === null ? tops : tops & ~bitOf(onto)) | bitOf(card);
}

/** Everything that a rollout asks about a row, worked out beforehand. */
export interface RowTables {
  readonly stacks: Uint8Array;
  readonly score: Uint8Array;
  /** Twice what `medium` thinks the row is worth, which makes it a whole number. */
  readonly worth: Uint8Array;
  /**
   * At `tops * 16 + card`: the play short of a sixth stack that most raises the row's worth, as
   * `gain << 16 | tops`, or 0 if there is none. `spoil` has the one that most lowers it.
   */
  readonly build: Int32Array;
  readonly spoil: Int32Array;
}

let tables: RowTables | undefined;

export function rowTables(): RowTables {
  return (tables ??= workOutTables());
}

function workOutTables(): RowTables {
  const stacks = new Uint8Array(ALL_TOPS);
  const score = new Uint8Array(ALL_TOPS);
  const worth = new Uint8Array(ALL_TOPS);
  const open = new Map<Tops, Card[]>();
  for (let tops = 0; tops < ALL_TOPS; tops++) {
    const count = tops === 0 ? 0 : (stacks[tops & (tops - 1)] ?? 0) + 1;
    stacks[tops] = count;
    if (count > FULL_ROW) continue;
    const cards = NUMBERS.filter((card) => tops & bitOf(card));
    const scores = missingColours(cards).length === 0;
    score[tops] = scores ? sum(cards) : 0;
    worth[tops] = scores ? 2 * sum(cards) : count < FULL_ROW ? sum(cards) : 0;
    if (count < FULL_ROW) open.set(tops, cards);
  }

  const build = new Int32Array(ALL_TOPS * 16);
  const spoil = new Int32Array(ALL_TOPS * 16);
  const colours = [undefined, ...NUMBERS.map(colourOf)];
  open.forEach((cards, tops) => {
    const places = [null, ...cards];
    for (const card of NUMBERS) {
      let up = -Infinity;
      let down = up;
      for (const onto of places) {
        const laid = layOn(tops, card, onto);
        if (onto === null ? stacks[laid] === FULL_ROW : colours[onto] !== colours[card]) continue;
        const gain = (worth[laid] ?? 0) - (worth[tops] ?? 0);
        up = Math.max(up, (gain << 16) | laid);
        down = Math.max(down, (-gain << 16) | laid);
      }
      if (up === -Infinity) continue;
      build[tops * 16 + card] = up;
      spoil[tops * 16 + card] = down;
    }
  });
  return { stacks, score, worth, build, spoil };
}

/**
 * A play as one integer, so that the greater is the better. From the top: its gain (11 bits), its
 * rank among equals (1), its row (3), the card's place in the hand (2) and the row's new tops (15).
 */
export type PackedPlay = number;

export const NO_PLAY: PackedPlay = -1 << 31;

export function packPlay(
  gain: number,
  rank: number,
  row: Seat,
  place: number,
  tops: Tops,
): PackedPlay {
  return (gain << 21) | (rank << 20) | (row << 17) | (place << 15) | tops;
}

export function rowIn(play: PackedPlay): Seat {
  return (play >> 17) & 7;
}

export function placeIn(play: PackedPlay): number {
  return (play >> 15) & 3;
}

export function topsIn(play: PackedPlay): Tops {
  return play & 0x7fff;
}

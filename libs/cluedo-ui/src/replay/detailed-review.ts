import {
  CARDS_OF,
  cluedoRules,
  KINDS,
  notebookGrid,
  reviewCluedo,
  type Card,
  type Cluedo,
  type CluedoReview,
} from "@parlour/cluedo";
import { redactAll, type GameRecord } from "@parlour/engine";

export interface DetailedReview extends CluedoReview {
  /** By seat: the cards between which it still had to choose, for each kind that was in doubt. */
  readonly doubts: readonly (readonly (readonly Card[])[])[];
  /** The moment before the envelope was opened to everyone, or the record's end. */
  readonly closed: number;
}

/** The review, and what each seat had left to find out when its case was closed. */
export function detailedReviewOf(
  record: GameRecord<Cluedo>,
  onProgress?: (done: number) => void,
): DetailedReview {
  const review = reviewCluedo(record, onProgress);
  const { options, seats, events } = record;
  const closed =
    review.seats.find(({ accused }) => accused?.correct)?.accused?.event ?? events.length;
  const doubts = review.seats.map(({ accused }, seat) => {
    const known = events.slice(0, accused?.event ?? closed);
    const seen = redactAll(cluedoRules, { options, seats: seats.length }, known, seat);
    const { rows } = notebookGrid(seen, seat, "deductions");
    return KINDS.map((kind) =>
      CARDS_OF[kind].filter((card) => rows[card].cells.at(-1)?.mark !== "lacks"),
    ).filter((cards) => cards.length > 1);
  });
  return { ...review, doubts, closed };
}

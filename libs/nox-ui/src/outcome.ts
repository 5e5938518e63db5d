import { itemAt } from "@parlour/engine";
import {
  endsRound,
  lay,
  merges,
  rowScore,
  type NoxContext,
  type Play,
  type Row,
} from "@parlour/nox";

/** What a play does to the row that it goes to. */
export interface Outcome {
  readonly row: Row;
  readonly before: number;
  readonly after: number;
  readonly merges: boolean;
  readonly endsRound: boolean;
}

export function outcomeOf(context: NoxContext, play: Play): Outcome {
  const was = itemAt(context.rows, play.row);
  const row = lay(was, play.card, play.onto);
  return {
    row,
    before: rowScore(was),
    after: rowScore(row),
    merges: merges(was, play.card, play.onto),
    endsRound: endsRound(context, play),
  };
}

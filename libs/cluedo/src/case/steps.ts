import { itemAt, range } from "@parlour/engine";
import { cardsOf, type Card } from "../cards";
import { cardsIn, setOf } from "../deduction/card-sets";
import type { Owner } from "../deduction/facts";
import { DETECTIVE, type CaseEvidence } from "./evidence";
import { waysToSolve, type Inference, type Quota, type Way } from "./reasoning";

/** A tick or a cross in the notebook. A tick also crosses out the rest of its row. */
export interface CaseMark {
  readonly card: Card;
  readonly owner: Owner;
  readonly has: boolean;
}

/** A mark that a step rests on, and where it came from. */
export interface Premise extends CaseMark {
  readonly source: "hand" | "shown" | "passed" | "step";
  /** The index of that suggestion or step; 0 for the hand. */
  readonly index: number;
}

export interface CaseStep {
  /**
   * `answer`: a refuter holds one of the three. `kind`: the envelope has one card of each kind.
   * `hand`: a hand has exactly its size. `place`: a card has one owner. `supposing` opens a trial,
   * and `refuting` draws the lesson from its clash.
   */
  readonly rule: Quota["rule"] | "place" | "supposing" | "refuting";
  readonly does: Inference["does"];
  readonly owner: Owner;
  /** Those that it marks. For a clash, those that the broken rule is about. */
  readonly cards: readonly Card[];
  readonly premises: readonly Premise[];
  /** The index of the suggestion whose answer is used. */
  readonly suggestion?: number;
  /** It holds only under the supposition. */
  readonly isSupposed: boolean;
}

/** The cells that an inference reads. */
function marksRead({ by, does, owner, cards, before }: Inference): CaseMark[] {
  if (by === "supposing" || by === "refuting") return [];
  if (by === "place") {
    const card = itemAt(cardsIn(cards), 0);
    return range(before.may.length)
      .filter((other) => does === "clash" || other !== owner)
      .map((other) => ({ card, owner: other, has: false }));
  }
  const has = does === "cross";
  const read = has ? itemAt(before.has, owner) : ~itemAt(before.may, owner);
  return cardsIn(by.cards & read).map((card) => ({ card, owner, has }));
}

/** Where a mark was first made. A cross may be owed to a tick elsewhere in its row. */
function originOf(
  mark: CaseMark,
  { hand, suggestions }: CaseEvidence,
  earlier: readonly Inference[],
): Omit<Premise, "index"> & { readonly index: number | Inference } {
  const { card, owner } = mark;
  if (hand.includes(card)) return { card, owner: DETECTIVE, has: true, source: "hand", index: 0 };
  if (owner === DETECTIVE) return { ...mark, source: "hand", index: 0 };

  const shown = suggestions.findIndex((asked) => asked.shown === card);
  const holder = suggestions[shown]?.refuter ?? null;
  if (holder !== null) return { card, owner: holder, has: true, source: "shown", index: shown };
  const passed = suggestions.findIndex(
    (asked) => asked.passed.includes(owner) && cardsOf(asked).some((each) => each === card),
  );
  if (passed >= 0) return { ...mark, source: "passed", index: passed };

  const index = itemAt(
    earlier.filter(
      (step) => step.cards & setOf([card]) && (step.does === "tick" || step.owner === owner),
    ),
    0,
  );
  return { card, owner: index.owner, has: index.does === "tick", source: "step", index };
}

/** Only the inferences that the solution rests on. */
function stepsOf({ opening, trial, closing }: Way, evidence: CaseEvidence): CaseStep[] {
  const envelope = evidence.handSizes.length;
  const originsOf = (inference: Inference): ReturnType<typeof originOf>[] => {
    const earlier = [...opening, ...(trial.includes(inference) ? trial : closing)];
    return marksRead(inference).map((mark) => originOf(mark, evidence, earlier));
  };

  const needed = new Set<Inference>();
  const need = (inference: Inference | number | undefined): void => {
    if (typeof inference !== "object" || needed.has(inference)) return;
    needed.add(inference);
    if (inference.by === "refuting") need(trial.at(-1));
    for (const { index } of originsOf(inference)) need(index);
  };
  for (const inference of [...opening, ...closing]) {
    if (inference.does === "tick" && inference.owner === envelope) need(inference);
  }

  const kept = [...opening, ...trial, ...closing].filter((inference) => needed.has(inference));
  return kept.map((inference) => {
    const { by, does, owner, cards } = inference;
    const isQuota = typeof by === "object";
    return {
      rule: isQuota ? by.rule : by,
      does,
      owner,
      cards: cardsIn(isQuota && does === "clash" ? by.cards : cards),
      premises: originsOf(inference).map(({ index, ...origin }) => ({
        ...origin,
        index: typeof index === "number" ? index : kept.indexOf(index),
      })),
      ...(isQuota && by.suggestion !== undefined && { suggestion: by.suggestion }),
      isSupposed: trial.includes(inference),
    };
  });
}

/** The shortest chain found from the evidence to the envelope. Empty if there is none. */
export function explainCase(evidence: CaseEvidence): CaseStep[] {
  const chains = Array.from(waysToSolve(evidence, true), (way) => stepsOf(way, evidence));
  return chains.sort((left, right) => left.length - right.length)[0] ?? [];
}

// The four rules, applied one at a time so that each use can be told as a sentence. Which cases are
// chosen depends on this order, so it is kept apart from the solver, which is free to change.

import { itemAt } from "@parlour/engine";
import { cardsOf } from "../cards";
import {
  ALL_CARDS,
  KIND_SETS,
  setOf,
  singlesIn,
  sizeOf,
  type CardSet,
} from "../deduction/card-sets";
import type { Owner } from "../deduction/facts";
import { DETECTIVE, isUnseen, type CaseEvidence } from "./evidence";

/** An owner holds `count` of these cards: exactly, or for an answer at least. */
export interface Quota {
  readonly rule: "answer" | "kind" | "hand";
  readonly owner: Owner;
  readonly cards: CardSet;
  readonly count: number;
  /** For an answer, the index of its suggestion. */
  readonly suggestion?: number;
}

/** Each owner's ticks, and the cards not crossed out for it. The envelope is the last. */
interface Sheet {
  readonly has: readonly CardSet[];
  readonly may: readonly CardSet[];
}

/** One use of a rule: it ticks or crosses out `cards` for `owner`, or finds that nothing fits. */
export interface Inference {
  readonly by: Quota | "place" | "supposing" | "refuting";
  readonly does: "tick" | "cross" | "clash";
  readonly owner: Owner;
  readonly cards: CardSet;
  readonly before: Sheet;
}

function after({ does, owner, cards, before: { has, may } }: Inference): Sheet {
  if (does !== "tick")
    return { has, may: may.map((set, at) => (at === owner ? set & ~cards : set)) };
  return {
    has: has.map((set, at) => (at === owner ? set | cards : set)),
    may: may.map((set, at) => (at === owner ? set : set & ~cards)),
  };
}

/** What was seen, with nothing worked out. */
function firstSheet({ handSizes, hand, suggestions }: CaseEvidence): Sheet {
  const has = [...handSizes, 0].map((_, owner) => (owner === DETECTIVE ? setOf(hand) : 0));
  const may = has.map((set, owner) => (owner === DETECTIVE ? set : ALL_CARDS));
  let seen = setOf(hand);
  for (const suggestion of suggestions) {
    const { passed, refuter, shown } = suggestion;
    for (const seat of passed) may[seat] = itemAt(may, seat) & ~setOf(cardsOf(suggestion));
    if (refuter !== null) has[refuter] = itemAt(has, refuter) | setOf([shown]);
    seen |= setOf([shown]);
  }
  return { has, may: may.map((set, owner) => (set & ~seen) | itemAt(has, owner)) };
}

/** The plainest first. */
function quotasOf({ handSizes, suggestions }: CaseEvidence): Quota[] {
  const quotas: Quota[] = [];
  suggestions.forEach((asked, suggestion) => {
    if (asked.refuter === null || !isUnseen(asked)) return;
    const cards = setOf(cardsOf(asked));
    quotas.push({ rule: "answer", owner: asked.refuter, cards, count: 1, suggestion });
  });
  for (const cards of KIND_SETS)
    quotas.push({ rule: "kind", owner: handSizes.length, cards, count: 1 });
  handSizes.forEach((count, owner) =>
    quotas.push({ rule: "hand", owner, cards: ALL_CARDS, count }),
  );
  return quotas;
}

function nextInference(quotas: readonly Quota[], before: Sheet): Inference | undefined {
  let crossing: Inference | undefined;
  let ticking: Inference | undefined;
  for (const by of quotas) {
    const { owner, count } = by;
    const has = itemAt(before.has, owner) & by.cards;
    const may = itemAt(before.may, owner) & by.cards;
    if (sizeOf(may) < count) return { by, does: "clash", owner, cards: may, before };
    if (has === may) continue;
    if (sizeOf(may) === count) ticking ??= { by, does: "tick", owner, cards: may & ~has, before };
    else if (by.rule !== "answer" && sizeOf(has) === count)
      crossing ??= { by, does: "cross", owner, cards: may & ~has, before };
  }

  let placed = 0;
  let possible = 0;
  let contested = 0;
  before.may.forEach((may, owner) => {
    placed |= itemAt(before.has, owner);
    contested |= possible & may;
    possible |= may;
  });
  const lost = ALL_CARDS & ~possible;
  const envelope = before.may.length - 1;
  if (lost) return { by: "place", does: "clash", owner: envelope, cards: lost & -lost, before };
  // Crosses come before ticks, so no hand is ever given more cards than it has room for.
  if (crossing) return crossing;

  const alone = possible & ~contested & ~placed;
  const choice = alone & itemAt(before.may, envelope) || alone;
  const isCounted = typeof ticking?.by === "object" && ticking.by.rule === "hand";
  if (choice === 0 || (ticking && !isCounted)) return ticking;
  const cards = choice & -choice;
  return {
    by: "place",
    does: "tick",
    owner: before.may.findIndex((may) => may & cards),
    cards,
    before,
  };
}

interface Run {
  readonly inferences: readonly Inference[];
  readonly sheet: Sheet;
  readonly end: "goal" | "stuck" | "clash";
}

function isSolved({ has }: Sheet): boolean {
  return sizeOf(itemAt(has, has.length - 1)) === KIND_SETS.length;
}

/** Applies the rules until the goal is reached, none has more to add, or one is broken. */
function follow(quotas: readonly Quota[], from: Sheet, isGoal?: (sheet: Sheet) => boolean): Run {
  const inferences: Inference[] = [];
  let sheet = from;
  while (!isGoal?.(sheet)) {
    const next = nextInference(quotas, sheet);
    if (!next) return { inferences, sheet, end: "stuck" };
    inferences.push(next);
    if (next.does === "clash") return { inferences, sheet, end: "clash" };
    sheet = after(next);
  }
  return { inferences, sheet, end: "goal" };
}

/** A way to the solution. `trial` is a supposition followed to its clash, or else empty. */
export interface Way {
  readonly opening: readonly Inference[];
  readonly trial: readonly Inference[];
  readonly closing: readonly Inference[];
}

/**
 * The way by the four rules, if there is one. Otherwise each way that supposes one card to be in
 * the envelope, finds that it cannot be, and finishes by the four rules.
 */
export function* waysToSolve(evidence: CaseEvidence, maySuppose: boolean): Generator<Way, void> {
  const quotas = quotasOf(evidence);
  const {
    inferences: opening,
    sheet: before,
    end,
  } = follow(quotas, firstSheet(evidence), isSolved);
  if (end === "goal") yield { opening, trial: [], closing: [] };
  if (end !== "stuck" || !maySuppose) return;

  const owner = evidence.handSizes.length;
  for (const cards of singlesIn(itemAt(before.may, owner) & ~itemAt(before.has, owner))) {
    const refuting: Inference = { by: "refuting", does: "cross", owner, cards, before };
    const rest = follow(quotas, after(refuting), isSolved);
    if (rest.end !== "goal") continue;
    const supposing: Inference = { by: "supposing", does: "tick", owner, cards, before };
    const trial = follow(quotas, after(supposing));
    if (trial.end !== "clash") continue;
    yield {
      opening,
      trial: [supposing, ...trial.inferences],
      closing: [refuting, ...rest.inferences],
    };
  }
}

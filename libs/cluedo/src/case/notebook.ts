import { CARDS, cardsOf } from "../cards";
import type { Evidence } from "../deduction/evidence";
import type { Finding } from "../deduction/facts";
import { byCard, drawGrid, recordedGridFrom, type NotebookGrid } from "../deduction/grid";
import { DETECTIVE, type CaseEvidence } from "./evidence";
import type { CaseMark } from "./steps";

/** A case as a notebook takes it. The hand is event 0, and each suggestion is one more. */
export function notebookEvidence({ handSizes, hand, suggestions }: CaseEvidence): Evidence {
  const dealt = CARDS.map((card): Finding => {
    const source = hand.includes(card) ? "inHand" : "notInHand";
    return { event: 0, source, seat: DETECTIVE, cards: [card] };
  });
  const answers = suggestions.flatMap((suggestion, index) => {
    const { asker, passed, refuter, shown } = suggestion;
    const about = { event: index + 1, asker, cards: cardsOf(suggestion) };
    const findings = passed.map((seat): Finding => ({ ...about, source: "passed", seat }));
    if (shown) findings.push({ ...about, source: "shown", seat: refuter, cards: [shown] });
    else if (refuter !== null) findings.push({ ...about, source: "showedOne", seat: refuter });
    return findings.filter(({ seat }) => seat !== DETECTIVE);
  });
  return { handSizes, findings: [...dealt, ...answers], viewer: DETECTIVE, shown: [] };
}

const CHANCES = { has: 1, lacks: 0, unknown: 0.5 };

/** What was seen, and these marks as deductions. Nothing else is worked out. */
export function gridWithMarks(evidence: Evidence, marks: readonly CaseMark[]): NotebookGrid {
  const seen = recordedGridFrom(evidence, "facts");
  if (marks.length === 0) return seen;
  const chances = byCard((card) => seen.rows[card].cells.map(({ mark }) => CHANCES[mark]));
  for (const { card, owner, has } of marks) {
    if (has) chances[card].fill(0);
    chances[card][owner] = Number(has);
  }
  return drawGrid(evidence, "deductions", chances);
}

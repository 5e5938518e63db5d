import { itemAt, pickBest, range, seededRandom, sum, type Viewer } from "@parlour/engine";
import type { Card } from "../cards";
import type { CluedoEvent } from "../types";
import { setOf } from "./card-sets";
import { isPossible } from "./count";
import { evidenceFrom, knowledgeOf, type Evidence } from "./evidence";
import { factsOf, type Finding, type Knowledge, type Owner, type Source } from "./facts";
import { holdingsOf, type Holding } from "./holdings";

export interface Explanation {
  readonly mark: "has" | "lacks";
  /** In the order of play. With the rules they force the mark, and none can be dropped. */
  readonly reasons: readonly Finding[];
}

/** Why a viewer can be sure of a cell; `null` if they cannot. */
export function explain(
  events: readonly CluedoEvent[],
  viewer: Viewer,
  card: Card,
  owner: Owner,
): Explanation | null {
  return explainFrom(evidenceFrom(events, viewer), card, owner);
}

export function explainFrom(evidence: Evidence, card: Card, owner: Owner): Explanation | null {
  const knowledge = knowledgeOf(evidence);
  if (knowledge.handSizes.length === 0 || owner > knowledge.handSizes.length) return null;
  for (const mark of ["has", "lacks"] as const) {
    const reasons = reasonsAgainst(knowledge, (holdings) => {
      if (mark === "has") itemAt(holdings, owner).may &= ~setOf([card]);
      else itemAt(holdings, owner).has |= setOf([card]);
    });
    if (reasons) return { mark, reasons };
  }
  return null;
}

/** How hard a finding is to follow as a reason. */
const EFFORT: Readonly<Record<Source, number>> = {
  inHand: 2,
  notInHand: 2,
  shown: 3,
  noted: 3,
  revealed: 3,
  unheld: 3,
  sawEnvelope: 3,
  solved: 3,
  passed: 4,
  showedOne: 6,
  wrongAccusation: 6,
};
const ATTEMPTS = 12;

/**
 * Findings, of which none can be dropped, that rule out what `suppose` writes into the holdings;
 * `null` if all of them together do not.
 */
export function reasonsAgainst(
  { handSizes, findings }: Knowledge,
  suppose: (holdings: Holding[]) => void,
): Finding[] | null {
  const refute = (reasons: readonly Finding[]): boolean => {
    const facts = reasons.flatMap((finding) => factsOf(finding, handSizes.length));
    const holdings = holdingsOf({ handSizes, facts });
    suppose(holdings);
    return !isPossible(holdings);
  };
  if (!refute(findings)) return null;
  if (refute([])) return [];
  const direct = findings.find((finding) => refute([finding]));
  if (direct) return [direct];

  // Which set is left depends on the order of dropping, so several are tried, the plainest first.
  const random = seededRandom(0);
  const attempts = range(ATTEMPTS).map((attempt) => {
    const ranked = findings
      .map((finding) => ({ finding, rank: EFFORT[finding.source] + random(1 + attempt) }))
      .sort((left, right) => left.rank - right.rank)
      .map(({ finding }) => finding);
    return needed([], ranked, refute);
  });
  const effortOf = (reasons: Finding[]): number => sum(reasons.map(({ source }) => EFFORT[source]));
  const plainest = pickBest(attempts, (reasons) => -effortOf(reasons), random);
  return findings.filter((finding) => plainest.includes(finding));
}

/** Those of `candidates` that `kept` needs to suffice, early ones for choice, found by halving. */
export function needed<Reason>(
  kept: readonly Reason[],
  candidates: readonly Reason[],
  suffice: (reasons: readonly Reason[]) => boolean,
): Reason[] {
  if (suffice(kept)) return [];
  if (candidates.length <= 1) return [...candidates];
  const early = candidates.slice(0, candidates.length >> 1);
  const late = needed([...kept, ...early], candidates.slice(early.length), suffice);
  return [...needed([...kept, ...late], early, suffice), ...late];
}

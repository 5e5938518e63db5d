import type { Finding } from "@parlour/cluedo";

/** In the order in which they were learnt, with the cards of one hand or one envelope in one reason. */
export function gathered(findings: readonly Finding[]): Finding[] {
  const reasons = new Map<string, Finding>();
  for (const finding of findings.toSorted((left, right) => left.event - right.event)) {
    const key = `${finding.event} ${finding.source}`;
    reasons.set(key, { ...finding, cards: [...(reasons.get(key)?.cards ?? []), ...finding.cards] });
  }
  return [...reasons.values()];
}

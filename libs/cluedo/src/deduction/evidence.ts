import type { Seat, Viewer } from "@parlour/engine";
import { CARDS, type Card } from "../cards";
import type { CluedoEvent } from "../types";
import { factsFrom, factsOf, shownTo, type Finding, type Knowledge } from "./facts";

/** All that a notebook is drawn from. It may come from a table's events, or from anywhere else. */
export interface Evidence {
  readonly handSizes: readonly number[];
  /** The viewer's own hand is event 0. */
  readonly findings: readonly Finding[];
  readonly viewer: Viewer;
  /** The viewer's own answers to suggestions. */
  readonly shown: readonly { readonly card: Card; readonly to: Seat }[];
}

export function evidenceFrom(events: readonly CluedoEvent[], viewer: Viewer): Evidence {
  const { handSizes, findings } = factsFrom(events, viewer);
  const shown = CARDS.flatMap((card) => shownTo(events, viewer, card).map((to) => ({ card, to })));
  return { handSizes, findings, viewer, shown };
}

export function knowledgeOf({
  handSizes,
  findings,
}: Pick<Evidence, "handSizes" | "findings">): Knowledge {
  const facts = findings.flatMap((finding) => factsOf(finding, handSizes.length));
  return { handSizes, facts, findings };
}

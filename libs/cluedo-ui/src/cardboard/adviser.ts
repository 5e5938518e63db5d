// Clashes and advice have a worker of their own, which a table's notebook then need not load.
import { cardboardEvidence } from "@parlour/cluedo";
import type { CardboardGame, Clashes, Evidence, Help, Question } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import { useMemo } from "react";
import { askerOf, useReply, type Reply } from "@parlour/ui/replies";
import { useNotesFrom, type Notes } from "../notebook/useNotes";

interface AdviceQuery {
  readonly evidence: Evidence;
  readonly seat: Seat;
  readonly players: number;
}

export type Query = CardboardGame | AdviceQuery;

const adviser = askerOf(
  () => new Worker(new URL("./adviser.worker.ts", import.meta.url), { type: "module" }),
);

const NO_CLASHES: Clashes = { leftOut: [], named: [] };

export interface Findings {
  readonly notes: Notes;
  readonly evidence: Evidence;
  readonly clashes: Clashes;
  readonly hasFailed: boolean;
}

/** The notebook of the entries that fit together. Nothing is deduced until they have been checked. */
export function useFindings(game: CardboardGame, help: Help): Findings {
  const reply = useReply<CardboardGame, Clashes>(adviser, game);
  const checked = reply?.answer ? reply.question : game;
  const clashes = reply?.answer ?? NO_CLASHES;
  const evidence = useMemo(() => cardboardEvidence(checked, clashes.leftOut), [checked, clashes]);
  const notes = useNotesFrom(evidence, reply?.answer ? help : "facts");
  return { notes, evidence, clashes, hasFailed: reply !== undefined && !reply.answer };
}

export function useAdvice(
  evidence: Evidence,
  seat: Seat,
  players: number,
): Reply<AdviceQuery, Question[]> | undefined {
  return useReply(
    adviser,
    useMemo(() => ({ evidence, seat, players }), [evidence, seat, players]),
  );
}

import {
  CARDS,
  evidenceFrom,
  holdersIn,
  recordedGrid,
  recordedGridFrom,
  type Evidence,
  type Cluedo,
  type CluedoEvent,
  type GridCell,
  type Hand,
  type Help,
  type NotebookGrid,
} from "@parlour/cluedo";
import type { Moment, SeatView } from "@parlour/ui";
import { useDeferredValue, useMemo, useState } from "react";
import { useSolver } from "./solver";

/** What a notebook has filled in, and from what. */
export interface Notes {
  readonly grid: NotebookGrid;
  /** Absent for the true deal, which needs no reasons. */
  readonly evidence: Evidence | undefined;
  readonly hasFailed: boolean;
}

const NO_EVIDENCE: Evidence = { handSizes: [], findings: [], viewer: null, shown: [] };

const TELLING: readonly CluedoEvent["type"][] = [
  "dealt",
  "revealed",
  "passed",
  "peeked",
  "refuted",
  "accused",
];

/** A spectator is told no more than a player could be, or a second tab would get round the setting. */
export function spectatorHelp(help: Help, seats: readonly SeatView[]): Help {
  if (help === "odds" || seats.every(({ bot }) => bot !== undefined)) return "odds";
  return help === "none" ? "none" : "facts";
}

/** Live, the spares may stay face down: a card in no hand is then one of them, or in the envelope. */
export function trueGrid(hands: readonly Hand[]): NotebookGrid {
  const cell = (mark: GridCell["mark"]): GridCell => ({
    mark,
    deduced: false,
    groups: [],
    chance: null,
  });
  const empty = recordedGrid([], null, "none");
  const rows = { ...empty.rows };
  for (const card of CARDS) {
    const isHeld = hands.some((hand) => hand.includes(card));
    const markOf = (hand: Hand): GridCell["mark"] => {
      if (hand.includes(card)) return "has";
      return !isHeld && hand.includes(null) ? "unknown" : "lacks";
    };
    const envelope = hands.some((hand) => hand.includes(null)) ? [null] : isHeld ? [] : [card];
    rows[card] = { cells: [...hands, envelope].map(markOf).map(cell), shownTo: [] };
  }
  return { ...empty, seats: hands.length, rows };
}

function beginsWith(events: readonly CluedoEvent[], start: readonly CluedoEvent[]): boolean {
  return start.every((event, index) => event === events[index]);
}

/** The events up to the last that told anything: the same array until another one does. */
function useTellingEvents({ events, at }: Moment<Cluedo>): readonly CluedoEvent[] {
  const count = events.findLastIndex(({ type }, index) => index < at && TELLING.includes(type)) + 1;
  const [kept, keep] = useState(() => events.slice(0, count));
  if (kept.length === count && beginsWith(events, kept)) return kept;
  const fresh = events.slice(0, count);
  keep(fresh);
  return fresh;
}

/** The viewer's notebook at a moment. What was seen is there at once, and deductions follow. */
export function useNotes(moment: Moment<Cluedo>, help: Help): Notes {
  const { viewer } = moment;
  // The table is drawn first, and the notebook is filled in after it.
  const events = useTellingEvents({ ...moment, at: useDeferredValue(moment.at) });
  const evidence = useMemo(
    () => (viewer === "all" ? NO_EVIDENCE : evidenceFrom(events, viewer)),
    [events, viewer],
  );
  const notes = useNotesFrom(evidence, help);
  return useMemo(() => {
    if (viewer !== "all") return notes;
    const [deal] = events;
    const grid = trueGrid(deal?.type === "dealt" ? holdersIn(deal) : []);
    return { grid, evidence: undefined, hasFailed: false };
  }, [events, viewer, notes]);
}

/** Whether all that was known then is still known. */
function growsFrom(now: Evidence, then: Evidence): boolean {
  const start = ({ viewer, handSizes, findings }: Evidence): string =>
    JSON.stringify([viewer, handSizes, findings.slice(0, then.findings.length)]);
  return start(now) === start(then);
}

/** A notebook that needs no table. Give it the same `evidence` object until something changes. */
export function useNotesFrom(evidence: Evidence, help: Help): Notes {
  const question = useMemo(
    () =>
      (help === "deductions" || help === "odds") && evidence.handSizes.length > 0
        ? { ...evidence, help }
        : undefined,
    [evidence, help],
  );
  const reply = useSolver(question);
  return useMemo(() => {
    // Earlier deductions still hold, and keeping them until the next arrive spares a flicker.
    const holds = reply?.question.help === help && growsFrom(evidence, reply.question);
    return {
      grid: (holds ? reply.answer : undefined) ?? recordedGridFrom(evidence, help),
      evidence,
      hasFailed: holds && !reply.answer,
    };
  }, [evidence, help, reply]);
}

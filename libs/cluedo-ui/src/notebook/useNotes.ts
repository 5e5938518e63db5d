import {
  CARDS,
  recordedGrid,
  type Cluedo,
  type CluedoEvent,
  type GridCell,
  type Hand,
  type Help,
  type NotebookGrid,
} from "@parlour/cluedo";
import type { Moment, SeatView } from "@parlour/ui";
import { useDeferredValue, useMemo, useState } from "react";
import { useSolver, type Evidence } from "./solver";

/** What a notebook has filled in, and from what. */
export interface Notes {
  readonly grid: NotebookGrid;
  /** Absent for the true deal, which needs no reasons. */
  readonly evidence: Evidence | undefined;
  readonly hasFailed: boolean;
}

const TELLING: readonly CluedoEvent["type"][] = [
  "dealt",
  "revealed",
  "passed",
  "refuted",
  "accused",
];

/** A spectator is told no more than a player could be, or a second tab would get round the setting. */
export function spectatorHelp(help: Help, seats: readonly SeatView[]): Help {
  if (help === "odds" || seats.every(({ bot }) => bot !== undefined)) return "odds";
  return help === "none" ? "none" : "facts";
}

function trueGrid(hands: readonly Hand[]): NotebookGrid {
  const cell = (has: boolean): GridCell => ({
    mark: has ? "has" : "lacks",
    deduced: false,
    groups: [],
    chance: null,
  });
  const empty = recordedGrid([], null, "none");
  const rows = { ...empty.rows };
  for (const card of CARDS) {
    const held = hands.map((hand) => hand.includes(card));
    rows[card] = { cells: [...held, !held.includes(true)].map(cell), shownTo: [] };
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
  const question = useMemo(
    () =>
      viewer !== "all" && (help === "deductions" || help === "odds") && events.length > 0
        ? { events, viewer, help }
        : undefined,
    [events, viewer, help],
  );
  const reply = useSolver(question);
  return useMemo(() => {
    if (viewer === "all") {
      const [deal] = events;
      return {
        grid: trueGrid(deal?.type === "dealt" ? deal.hands : []),
        evidence: undefined,
        hasFailed: false,
      };
    }
    // Earlier deductions still hold, and keeping them until the next arrive spares a flicker.
    const holds =
      reply?.question.viewer === viewer &&
      reply.question.help === help &&
      beginsWith(events, reply.question.events);
    return {
      grid: (holds ? reply.answer : undefined) ?? recordedGrid(events, viewer, help),
      evidence: { events, viewer },
      hasFailed: holds && !reply.answer,
    };
  }, [events, viewer, help, reply]);
}

import { range, type Seat, type Viewer } from "@parlour/engine";
import { CARDS, type Card } from "../cards";
import type { Help } from "../settings";
import type { CluedoEvent } from "../types";
import { evidenceFrom, type Evidence } from "./evidence";
import { isOfEnvelope, type Finding, type Owner } from "./facts";

export type GridMark = "has" | "lacks" | "unknown";

export interface GridCell {
  readonly mark: GridMark;
  /** The mark was reasoned out rather than seen. */
  readonly deduced: boolean;
  /** The numbers of the unsettled groups that this cell may still account for. */
  readonly groups: readonly number[];
  /** From 0 to 1 at the level `odds`; otherwise `null`. */
  readonly chance: number | null;
}

export interface GridRow {
  /** One for each seat, then the envelope's. */
  readonly cells: readonly GridCell[];
  /** The seats to which the viewer has shown this card: in answer, or all at once for a clue. */
  readonly shownTo: readonly Seat[];
}

/** A seat showed somebody else one of three cards. */
export interface GridGroup {
  /** From 1, in the order of play. A group keeps its number. */
  readonly number: number;
  readonly event: number;
  readonly seat: Seat;
  readonly cards: readonly Card[];
  /** The seat is marked as holding one of the three, so the group has no more to tell. */
  readonly settled: boolean;
}

/** What a notebook fills in for its owner, as plain data. */
export interface NotebookGrid {
  readonly help: Help;
  /** 0 before the deal. It is also the envelope's column. */
  readonly seats: number;
  readonly rows: Readonly<Record<Card, GridRow>>;
  readonly groups: readonly GridGroup[];
}

/** Each card's chance for each seat, then the envelope's. */
export type Odds = Readonly<Record<Card, readonly number[]>>;

export function byCard<Value>(valueOf: (card: Card, index: number) => Value): Record<Card, Value> {
  const entries = CARDS.map((card, index) => [card, valueOf(card, index)]);
  return Object.fromEntries(entries) as Record<Card, Value>;
}

/**
 * The grid with nothing deduced, which is cheap in time and code: the whole of `none` and `facts`,
 * and for the higher levels what to show until `notebookGrid` answers.
 */
export function recordedGrid(
  events: readonly CluedoEvent[],
  viewer: Viewer,
  help: Help,
): NotebookGrid {
  return recordedGridFrom(evidenceFrom(events, viewer), help);
}

export function recordedGridFrom(evidence: Evidence, help: Help): NotebookGrid {
  return drawGrid(evidence, help === "none" ? "none" : "facts", null);
}

export function drawGrid(
  { handSizes, findings: all, viewer, shown }: Evidence,
  help: Help,
  odds: Odds | null,
): NotebookGrid {
  const findings = help === "none" ? all.filter(({ event }) => event === 0) : all;
  const seats = handSizes.length;
  const recorded = recordedMarks(findings, seats);
  const markAt = (card: Card, owner: Owner): GridMark => {
    const chance = odds?.[card][owner];
    if (chance === undefined) return recorded[card][owner] ?? "unknown";
    if (chance === 0) return "lacks";
    return chance === 1 ? "has" : "unknown";
  };

  const groups: GridGroup[] = [];
  for (const { source, event, seat, cards } of findings) {
    if (source !== "showedOne" || seat === null) continue;
    const settled = cards.some((card) => markAt(card, seat) === "has");
    groups.push({ number: groups.length + 1, event, seat, cards, settled });
  }

  const cellAt = (card: Card, owner: Owner): GridCell => {
    const mark = markAt(card, owner);
    const open = groups.filter(
      ({ seat, cards, settled }) => !settled && seat === owner && cards.includes(card),
    );
    return {
      mark,
      deduced: mark !== recorded[card][owner],
      groups: mark === "unknown" ? open.map(({ number }) => number) : [],
      chance: help === "odds" ? (odds?.[card][owner] ?? null) : null,
    };
  };
  const isTurnedUp = (card: Card): boolean =>
    all.some(
      ({ source, seat, cards }) => source === "revealed" && seat === viewer && cards[0] === card,
    );
  const others = range(seats).filter((seat) => seat !== viewer);
  const rows = byCard((card) => ({
    cells: range(seats + 1).map((owner) => cellAt(card, owner)),
    shownTo: others.filter(
      (seat) => isTurnedUp(card) || shown.some((one) => one.card === card && one.to === seat),
    ),
  }));
  return { help, seats, rows, groups };
}

function recordedMarks(findings: readonly Finding[], seats: number): Record<Card, GridMark[]> {
  const marks = byCard(() => range(seats + 1).map((): GridMark => "unknown"));
  for (const { source, seat, cards } of findings) {
    if (source === "showedOne" || source === "wrongAccusation") continue;
    const owner = seat === null || isOfEnvelope(source) ? seats : seat;
    const isHeld = source !== "passed" && source !== "notInHand";
    for (const card of cards) {
      // Seeing a card in one place is seeing that it is in no other.
      if (isHeld) marks[card].fill("lacks");
      marks[card][owner] = isHeld ? "has" : "lacks";
    }
  }
  return marks;
}

import type { GameEvent, Seat, State, Violation } from "@parlour/engine";
import type { Place } from "./board";
import type { Card, Clue, Room, Suspect, Triple, Weapon } from "./cards";
import type { RULE_CODES } from "./game";
import type { Walk } from "./walks";

export type CluedoOptions = Readonly<Record<"clueCards" | "stayToSuggest", boolean>>;

export type Dice = readonly [number, number];

/** `null` stands for a card that the viewer may not see. */
export type Hand = readonly (Card | null)[];

/** Whole and redacted events have one shape, so that one chart folds both. */
export type CluedoEvent = GameEvent &
  Readonly<
    | {
        type: "dealt";
        pawns: readonly Suspect[];
        hands: readonly Hand[];
        /** In a game for two only, in the order of their row. */
        spares?: Hand;
        envelope: Triple | null;
        weapons: Readonly<Record<Weapon, Room>>;
      }
    | { type: "rolled"; seat: Seat; dice: Dice }
    | { type: "clueDrawn"; seat: Seat; clue: Clue }
    | { type: "revealed"; card: Card; holder: Seat | null }
    | { type: "moved"; seat: Seat; path: Walk }
    | { type: "tookPassage"; seat: Seat; to: Room }
    | ({ type: "suggested"; seat: Seat } & Triple)
    | { type: "passed"; seat: Seat }
    | { type: "peeked"; seat: Seat; card: Card | null }
    | { type: "refuted"; seat: Seat; card: Card | null }
    // Only a wrong accuser's own copy carries the envelope.
    | ({ type: "accused"; seat: Seat; correct: boolean; envelope?: Triple } & Triple)
    | { type: "turnEnded"; seat: Seat }
    | { type: "ended"; winners: readonly Seat[] }
  >;

export type EventOf<Type extends CluedoEvent["type"]> = Extract<CluedoEvent, { type: Type }>;

export type CluedoCommand = Readonly<
  | { type: "roll" }
  | { type: "nameCard"; card: Card }
  | { type: "move"; to: Place }
  | { type: "takePassage" }
  | { type: "suggest"; suspect: Suspect; weapon: Weapon }
  | { type: "refute"; card: Card }
  | ({ type: "accuse" } & Triple)
  | { type: "endTurn" }
>;

/** This turn's suggestion, and the answers so far. */
export interface Suggestion extends Triple {
  readonly passed: readonly Seat[];
  readonly refuted: { readonly seat: Seat; readonly card: Card | null } | null;
  /** The spare that its maker then looked at, by its place in the row. */
  readonly look?: { readonly place: number; readonly card: Card | null };
}

export interface CluedoContext {
  readonly options: CluedoOptions;
  readonly seats: number;
  /** Each seat's suspect. Before the deal, empty unless the players chose. */
  readonly suspects: readonly Suspect[];
  readonly hands: readonly Hand[];
  /** The row beside the board. Empty unless two play. */
  readonly spares: Hand;
  /** How many spares each seat has looked at, from the start of the row. */
  readonly sparesSeen: readonly number[];
  readonly envelope: Triple | null;
  readonly pawns: Readonly<Record<Suspect, Place>>;
  /** Empty before the deal. */
  readonly weapons: Readonly<Partial<Record<Weapon, Room>>>;
  readonly turn: Seat;
  /** Seats that accused wrongly. */
  readonly out: readonly Seat[];
  /** Seats whose pawn another's suggestion has carried off since their last turn. */
  readonly carried: readonly Seat[];
  readonly cluesLeft: readonly Clue[];
  /** This turn's roll, clue and suggestion. */
  readonly dice: Dice | null;
  readonly clue: Clue | null;
  readonly suggestion: Suggestion | null;
  readonly winners: readonly Seat[];
}

export type CluedoPhase =
  | "deal"
  | "roll"
  | "clue"
  | "name"
  | "reveal"
  | "move"
  | "suggest"
  | "refute"
  | "peek"
  | "accuse"
  | "solved"
  | "unsolved"
  | "over";

/** A rule that an event can break. */
export type CluedoRuleCode = (typeof RULE_CODES)[number];

/** Only a command, which names no walk, can be `unreachable`. */
export type CluedoCode = CluedoRuleCode | "unreachable";

/** The rule that an event breaks, if any. */
export type CheckResult = Violation<CluedoRuleCode> | undefined;

export interface Cluedo {
  options: CluedoOptions;
  phase: CluedoPhase;
  context: CluedoContext;
  event: CluedoEvent;
  command: CluedoCommand;
  code: CluedoCode;
}

export type CluedoState = State<Cluedo>;

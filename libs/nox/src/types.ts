import type { GameEvent, Seat, State } from "@parlour/engine";
import type { Card } from "./cards";
import type { RULE_CODES } from "./game";
import type { Row } from "./rows";

export type NoxOptions = Readonly<Record<"roundLimit", boolean>>;

/** `null` stands for a card that the viewer may not see. */
export type Hand = readonly (Card | null)[];

/** A card, the seat whose row it goes to, and the top that it covers (`null`: a new stack). */
export interface Play {
  readonly card: Card;
  readonly row: Seat;
  readonly onto: Card | null;
}

/** Whole and redacted events have one shape, so that one chart folds both. */
export type NoxEvent = GameEvent &
  Readonly<
    | { type: "dealt"; first: Seat; hands: readonly Hand[] }
    | ({ type: "played"; seat: Seat } & Play)
    | { type: "drew"; seat: Seat; card: Card | null }
    | { type: "scored"; points: readonly number[] }
    | { type: "ended"; winners: readonly Seat[] }
  >;

export type EventOf<Type extends NoxEvent["type"]> = Extract<NoxEvent, { type: Type }>;

export interface NoxCommand extends Play {
  readonly type: "play";
}

export interface NoxContext {
  readonly options: NoxOptions;
  readonly seats: number;
  readonly turn: Seat;
  readonly hands: readonly Hand[];
  /** By seat. They stay on the table until the next deal. */
  readonly rows: readonly Row[];
  /** How many cards are left to draw. Their order does not exist until they are drawn. */
  readonly deck: number;
  /** Each scored round's points, by seat. */
  readonly rounds: readonly (readonly number[])[];
  readonly totals: readonly number[];
  readonly winners: readonly Seat[];
}

export type NoxPhase = "deal" | "play" | "draw" | "score" | "result" | "over";

export type NoxCode = (typeof RULE_CODES)[number];

export interface Nox {
  options: NoxOptions;
  phase: NoxPhase;
  context: NoxContext;
  event: NoxEvent;
  command: NoxCommand;
  code: NoxCode;
}

export type NoxState = State<Nox>;

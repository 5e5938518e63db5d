import type { AnyStateMachine } from "xstate";
import type { ZodType } from "zod";
import type { Random } from "./random";

/** A place in the turn order, from 0. */
export type Seat = number;

/** Whose eyes a stream is redacted for: a seat, or `null` for a spectator. */
export type Viewer = Seat | null;

/** From the weakest to the strongest. */
export const LEVELS = ["beginner", "easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface GameEvent {
  readonly type: string;
  /** A bot made this event in a person's seat. */
  readonly standIn?: true;
}

export interface GameCommand {
  readonly type: string;
}

/** A broken rule. The code is stable, and the message names nothing that the mover may not see. */
export interface Violation<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

/** The types that one game speaks. */
export interface GameTypes {
  options: Readonly<Record<string, boolean>>;
  phase: string;
  context: object;
  event: GameEvent;
  command: GameCommand;
  code: string;
}

/** What a game's chart starts from. */
export interface Setup<T extends GameTypes = GameTypes> {
  readonly options: T["options"];
  readonly seats: number;
  /** Each seat's role, where the players chose them. Otherwise the game picks. */
  readonly roles?: readonly string[];
}

/** A snapshot of a game's chart, folded from whole events or from one viewer's. */
export interface State<T extends GameTypes = GameTypes> {
  readonly value: T["phase"];
  readonly context: T["context"];
  /** `done` once the game has ended. */
  readonly status: string;
  can(event: T["event"]): boolean;
  hasTag(tag: string): boolean;
}

/** A game's rules. They need no schema or bot, so a browser can load them alone. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** The phases. It takes a `Setup` as input and is fed events only, whole or redacted. */
  readonly chart: AnyStateMachine;
  /** A player's wish as an event, or why it cannot even be put as one. `check` judges the event. */
  decide(
    state: State<T>,
    seat: Seat,
    command: T["command"],
    random: Random,
  ): T["event"] | Violation<T["code"]>;
  /** What happens unasked, such as the set-up, a chance event or the end. Needs the whole state. */
  follow(state: State<T>, random: Random): T["event"] | undefined;
  /** The rules, for live moves and imported records alike. Needs the whole state. */
  check(state: State<T>, event: T["event"]): Violation<T["code"]> | undefined;
  /** The event as this viewer may see it, given the whole state just before it. */
  redact(state: State<T>, event: T["event"], viewer: Viewer): T["event"];
  /** Every command that this seat may send. Right on that seat's redacted state too. */
  legal(state: State<T>, seat: Seat): T["command"][];
  /** The seat whose decision is awaited. Public. */
  awaited(state: State<T>): Seat | null;
  /** The seat whose turn it is, even while another one answers. Public. */
  onTurn(state: State<T>): Seat;
  /** Whether a decision of the seat on turn is the last of that turn. */
  endsTurn(event: T["event"]): boolean;
  /** Whether a seat will take no more turns. Public. */
  isOut(state: State<T>, seat: Seat): boolean;
  /** Empty until the game has ended. */
  winners(state: State<T>): readonly Seat[];
}

/** All that a bot is handed. */
export interface Sight<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly options: T["options"];
  /** The game so far, redacted for `seat`. */
  readonly events: readonly T["event"][];
  /** Never empty. */
  readonly legal: readonly T["command"][];
}

/** A bot remembers nothing between decisions, so any thread or node can make the next one. */
export interface Bot<T extends GameTypes = GameTypes> {
  choose(sight: Sight<T>, random: Random): T["command"];
}

/** How a game stands, in plain English for a terminal. */
export interface Standings {
  readonly headings: readonly string[];
  /** For each seat, a cell under each heading. */
  readonly seats: readonly (readonly string[])[];
  readonly remarks: readonly string[];
}

/** The bots that hold every seat still in play. */
export interface BotsAlone {
  readonly levels: readonly Level[];
  /** How many events have passed since they were left alone. */
  readonly events: number;
}

/** Everything that a table, a record or the command line needs of a game. */
export interface Game<
  T extends GameTypes = GameTypes,
  RuleCode extends T["code"] = T["code"],
> extends Rules<T> {
  readonly id: string;
  /** In English, for the command line. */
  readonly title: string;
  /** In other languages, for the notices that the server writes. */
  readonly titleIn?: Readonly<Record<string, string>>;
  readonly seats: { readonly min: number; readonly max: number };
  /** Smaller tables play by other rules, so none is rated, and a rematch that has shrunk to one waits for its host. */
  readonly fullRulesFrom?: number;
  /** The roles that players pick from, in turn order; empty if the game has none. */
  readonly roles: readonly string[];
  /** How much a table may help its players, from least to most; empty if the game offers none. */
  readonly helpLevels: readonly string[];
  /** Every option, with its default. */
  readonly defaults: T["options"];
  /** Whole events. Parsing drops unknown keys. */
  readonly eventSchema: ZodType<T["event"]>;
  readonly commandSchema: ZodType<T["command"]>;
  /** Every code that `check` can give, and so a record can be refused with. */
  readonly ruleCodes: readonly RuleCode[];
  readonly bots: Readonly<Record<Level, Bot<T>>>;
  /** Fixed, and worked out from their matches by `tools/bench/bot-ratings.ts`. */
  readonly botRatings: Readonly<Record<Level, number>>;
  /** Answers in others' turns for a person who asks for that, in a game that has such answers. */
  readonly answerer?: Bot<T>;
  /** Whether bots, left to themselves, would never end the game. Few games can come to that. */
  isDeadlocked?(state: State<T>, bots: BotsAlone): boolean;
  /**
   * A game's first whole events, with all that `seat` could not see dealt again, by that seat's own
   * odds. They are legal, and look to it as before. Something may now follow them unasked.
   */
  redeal(events: readonly T["event"][], seat: Seat, random: Random): T["event"][];
  /** In a game with one secret for spectators to guess at. */
  readonly guessing?: {
    readonly schema: ZodType<object>;
    /** The right guess. Needs the whole state, after the deal. */
    solution(state: State<T>): unknown;
  };
  /** What ranks the seats behind the winners, the more the better. Without it they are level. */
  scores?(state: State<T>): readonly number[];
  /** Where things stand, in public facts alone: for `parlour replay` and the lists' pictures. */
  position(state: State<T>): object;
  /** The same for a person to read. Needs the whole state. */
  standings(state: State<T>): Standings;
}

export function isViolation<Code extends string>(
  result: object | Violation<Code>,
): result is Violation<Code> {
  return "code" in result;
}

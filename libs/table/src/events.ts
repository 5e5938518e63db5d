// These shapes are stored and published, so they keep their released names: `suspect` is the
// game's role, and `help` one of its help levels.
import type { GameEvent, Level } from "@parlour/engine";
import type { GameId } from "@parlour/games";

/** Milliseconds since 1970. */
export type Time = number;
export type SeatId = string;
export type GuestId = string;

export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

/** Those that the server writes in. */
export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Settings {
  readonly options: Readonly<Record<string, boolean>>;
  readonly listed: boolean;
  readonly turnSeconds: number | null;
  /** Only the game knows what it means. */
  readonly help: string;
  /** More help for some seats. It is left out while there are none. */
  readonly handicaps?: Readonly<Record<SeatId, string>>;
  readonly pace: Pace;
  /** Stored only once it has been given. */
  readonly waitWhenEmpty?: boolean;
  /** Only at a table that the server made for seekers. It has no host, so its terms are fixed. */
  readonly rated?: true;
}

/** `late` lasts for one turn or one answer. */
export type StandInCause = "late" | "timeout" | "away" | "left" | "skipped" | "removed";
export type AbandonCause =
  "host" | "deserted" | "idle" | "too-long" | "deadlock" | "server-full" | "operator" | "withdrawn";

/** The table that a rematch follows, and its company, who alone are told of it. */
export interface GameBefore {
  readonly table: string;
  readonly guests: readonly GuestId[];
}

/** What a table is made with besides its terms. It never changes. */
export interface Origin {
  /** Of its link's preview. */
  readonly language?: Language;
  /** How many games were finished in the run of rematches that led here, if any were. */
  readonly gamesBefore?: number;
}

interface Created extends Origin {
  type: "created";
  game: GameId;
  settings: Settings;
}

interface Sat {
  type: "sat";
  seat: SeatId;
  name: string;
  bot?: Level | "external";
  suspect?: string;
  /** Kept for a player of the game before, who has yet to accept the rematch. */
  reserved?: true;
  /** At a rematch, this guest's seat in the game before. */
  formerSeat?: SeatId;
  /** How many of the table's `gamesBefore` this player won, if any. */
  winsBefore?: number;
}

/** Events that hold no guest's id. */
type Anonymous =
  | { type: "configured"; settings: Settings }
  | { type: "choseSuspect"; seat: SeatId; suspect: string }
  /** The terms of a rematch have changed, so this seat has to accept again. */
  | { type: "reserved"; seat: SeatId }
  | { type: "renamed"; seat: SeatId; name: string }
  | { type: "unseated"; seat: SeatId; removed?: true }
  | { type: "started"; order: readonly SeatId[] }
  | { type: "stoodIn"; seat: SeatId; cause: StandInCause }
  | { type: "returned"; seat: SeatId }
  /** The owner has moved, so their timeouts until now no longer count. */
  | { type: "caughtUp"; seat: SeatId }
  | { type: "autoAnswer"; seat: SeatId; on: boolean }
  /** In these two, `null` is a host who has no seat. */
  | { type: "nudged"; seat: SeatId | null; by: SeatId | null }
  | { type: "stillHere"; seat: SeatId | null }
  | { type: "hurried"; seat: SeatId }
  | { type: "paused" }
  | { type: "resumed" }
  | { type: "abandoned"; cause: AbandonCause }
  | { type: "rematched"; table: string }
  | { type: "barred"; seat: SeatId }
  | { type: "unlisted" }
  /** Earlier entries have lost their `name`, or their `text` too, and these seats their names. */
  | {
      type: "erased";
      names: readonly number[];
      lines: readonly number[];
      seats: readonly SeatId[];
    };

interface Said {
  type: "said";
  seat: SeatId | null;
  name: string;
  text: string;
}

/** A table's own events as they are stored, with the guests behind them. */
export type TableEvent = Readonly<
  | Anonymous
  | (Created & {
      guest: GuestId;
      barred?: readonly GuestId[];
      rematchOf?: GameBefore;
      pastWins?: Readonly<Record<GuestId, number>>;
    })
  | { type: "accepted"; seat: SeatId; theseTermsOnly?: true }
  /**
   * A guest's says whether they are the host, unless format 1 stored it. A bot's at a rematch says
   * who gave it its name.
   */
  | (Sat & { guest?: GuestId; host?: boolean; namedBy?: GuestId })
  | { type: "hostChanged"; seat: SeatId; guest?: GuestId }
  /** Format 1 stored no author. */
  | (Said & { guest?: GuestId })
>;

export type PublicTableEvent = Readonly<
  | Anonymous
  | Created
  | { type: "accepted"; seat: SeatId }
  | (Sat & { host?: true; you?: true })
  | { type: "hostChanged"; seat: SeatId }
  | Said
>;

export type EventOf<Type extends TableEvent["type"]> = Extract<TableEvent, { type: Type }>;

/** What happened, before it has its number and time. */
export type WholeEvent =
  | { readonly kind: "game"; readonly event: GameEvent }
  | { readonly kind: "table"; readonly event: TableEvent };

/** An entry with its secrets. */
export type WholeEntry = { readonly seq: number; readonly at: Time } & WholeEvent;

/** An entry as one viewer gets it. */
export type Entry = { readonly seq: number; readonly at: string } & (
  | { readonly kind: "game"; readonly event: GameEvent }
  | { readonly kind: "table"; readonly event: PublicTableEvent }
);

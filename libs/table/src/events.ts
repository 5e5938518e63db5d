import type { Level } from "@parlour/engine";
import type { Help } from "@parlour/cluedo";
import type { GameId } from "@parlour/games";

export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

export interface Settings {
  readonly options: Readonly<Record<string, boolean>>;
  readonly listed: boolean;
  readonly turnSeconds: number | null;
  readonly help: Help;
  readonly pace: Pace;
}

export type SeatId = string;
export type GuestId = string;

export type StandInCause = "timeout" | "away" | "left" | "skipped";
export type AbandonCause = "host" | "deserted" | "idle" | "too-long";

interface Seated {
  seat: SeatId;
  name: string;
  bot?: Level | "external";
  suspect?: string;
  /** Kept for a player of the game before, who has yet to accept the rematch. */
  reserved?: true;
}

/** Events that every viewer gets as they are stored. */
type Plain =
  | { type: "configured"; settings: Settings }
  | { type: "choseSuspect"; seat: SeatId; suspect: string }
  | { type: "accepted"; seat: SeatId }
  | { type: "renamed"; seat: SeatId; name: string }
  | { type: "unseated"; seat: SeatId }
  | { type: "started"; order: readonly SeatId[] }
  | { type: "stoodIn"; seat: SeatId; cause: StandInCause }
  | { type: "returned"; seat: SeatId }
  | { type: "hurried"; seat: SeatId }
  | { type: "paused" }
  | { type: "resumed" }
  | { type: "abandoned"; cause: AbandonCause }
  | { type: "rematched"; table: string }
  | { type: "said"; seat: SeatId | null; name: string; text: string };

/** A table's own events as they are stored, with the guests behind them. */
export type TableEvent = Readonly<
  | Plain
  | { type: "created"; game: GameId; settings: Settings; guest: GuestId }
  | ({ type: "sat"; guest?: GuestId } & Seated)
  | { type: "hostChanged"; seat: SeatId; guest: GuestId }
>;

export type PublicTableEvent = Readonly<
  | Plain
  | { type: "created"; game: GameId; settings: Settings }
  | ({ type: "sat" } & Seated)
  | { type: "hostChanged"; seat: SeatId }
>;

export type EventOf<Type extends TableEvent["type"]> = Extract<TableEvent, { type: Type }>;

/** Guests' ids stay behind: they would let a reader follow a person from table to table. */
export function publicEvent(event: TableEvent): PublicTableEvent {
  switch (event.type) {
    case "created":
      return { type: "created", game: event.game, settings: event.settings };
    case "sat": {
      const { seat, name, bot, suspect, reserved } = event;
      return { type: "sat", seat, name, bot, suspect, reserved };
    }
    case "hostChanged":
      return { type: "hostChanged", seat: event.seat };
    default:
      return event;
  }
}

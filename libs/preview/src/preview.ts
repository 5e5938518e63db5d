import type { GameId } from "@parlour/games";
import { isOver, PLACEHOLDER, type Language, type TableState } from "@parlour/table";

export const PICTURE_SIZE = { width: 1200, height: 630 } as const;

/** `closed` is a table that came to nothing. */
export type Stage = "waiting" | "live" | "over" | "closed";

export interface Player {
  /** None once it has been erased. */
  readonly name: string | undefined;
  readonly isBot: boolean;
  readonly role: string | undefined;
}

/** All that a link's words and picture may tell, so two tables with equal ones look the same. */
export interface Preview {
  readonly game: GameId;
  readonly options: Readonly<Record<string, boolean>>;
  readonly language: Language;
  readonly stage: Stage;
  readonly players: readonly Player[];
  /** How many of the game's events the picture shows. */
  readonly shown: number;
}

function stageOf(state: TableState): Stage {
  if (isOver(state)) return state.play ? "over" : "closed";
  return state.play ? "live" : "waiting";
}

export function previewOf(state: TableState): Preview {
  const { game, settings, language = "en", seats } = state.seating;
  const players = seats.map(({ name, bot, role }) => ({
    name: name === PLACEHOLDER ? undefined : name,
    isBot: bot !== undefined,
    role,
  }));
  // A game's first event sets the table.
  const shown = Math.min(state.gameEvents, isOver(state) ? 1 : Infinity);
  return { game, options: settings.options, language, stage: stageOf(state), players, shown };
}

import { cluedo } from "@parlour/cluedo";
import type { Game } from "@parlour/engine";
import { nox } from "@parlour/nox";

/** Every game, under its id. All else in this library follows from it. */
const LIST = { cluedo, nox };

export type GameId = keyof typeof LIST;

/** A rule of any game that a record's event can break. */
export type RuleCode = (typeof LIST)[GameId]["ruleCodes"][number];

export const GAMES: Readonly<Record<GameId, Game>> = LIST;

/** Importing it loads every game whole, so a page takes the ids from `@parlour/games-ui`. */
export const GAME_IDS = Object.keys(LIST) as readonly GameId[];

export const RULE_CODES: readonly RuleCode[] = [
  ...new Set(Object.values(LIST).flatMap<RuleCode>(({ ruleCodes }) => ruleCodes)),
];

import { GAME_IDS, GAMES } from "@parlour/games";
import { LANGUAGES, PACES, TURN_SECONDS } from "@parlour/table";
import { z } from "zod";

/** As released, a table of any game takes any game's level. */
const HELP_LEVELS = Object.values(GAMES).flatMap(({ helpLevels }) => helpLevels);

export const atTable = z.object({ table: z.string() });

export const ofGame = z.object({ game: z.enum(GAME_IDS) });

export const atSeat = atTable.extend({ seat: z.string() });

/** Of a new table's link preview. */
export const language = z.enum(LANGUAGES).optional();

/** Chosen by the sender, so that a resend is known. */
export const requestId = z.string().min(1).max(64);

export const settings = z.object({
  // The game judges its own options, so that it can name the one that it does not know.
  options: z.record(z.string(), z.unknown()).optional(),
  listed: z.boolean().optional(),
  turnSeconds: z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).nullish(),
  help: z.enum(HELP_LEVELS).optional(),
  pace: z.enum(PACES).optional(),
  waitWhenEmpty: z.boolean().optional(),
});

/** By seat. The table checks that each is one of its own. */
export const handicaps = z.record(z.string(), z.enum(HELP_LEVELS).nullable()).optional();

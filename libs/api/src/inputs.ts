import { GAMES } from "@parlour/games";
import { PACES } from "@parlour/table";
import { z } from "zod";

/** As released, a table of any game takes any game's level. */
const HELP_LEVELS = Object.values(GAMES).flatMap(({ helpLevels }) => helpLevels);

export const atTable = z.object({ table: z.string() });

export const atSeat = atTable.extend({ seat: z.string() });

export const settings = z.object({
  // The game judges its own options, so that it can name the one that it does not know.
  options: z.record(z.string(), z.unknown()).optional(),
  listed: z.boolean().optional(),
  turnSeconds: z.int().min(5).max(600).nullish(),
  help: z.enum(HELP_LEVELS).optional(),
  pace: z.enum(PACES).optional(),
});

import type { Game } from "@parlour/engine";
import { easy } from "./bots/easy";
import { hard } from "./bots/hard";
import { medium } from "./bots/medium";
import { SUSPECTS } from "./cards";
import { HELP_LEVELS } from "./deduction/help";
import { CLUEDO_DEFAULTS, CLUEDO_SEATS, cluedoPosition, cluedoRules } from "./rules";
import { commandSchema, eventSchema } from "./schemas";
import type { Cluedo } from "./types";

export const cluedo: Game<Cluedo> = {
  ...cluedoRules,
  id: "cluedo",
  seats: CLUEDO_SEATS,
  roles: SUSPECTS,
  helpLevels: HELP_LEVELS,
  defaults: CLUEDO_DEFAULTS,
  eventSchema,
  commandSchema,
  bots: { easy, medium, hard },
  position: cluedoPosition,
};

import type { Game } from "@parlour/engine";
import { easy, medium } from "./bots/greedy";
import { hard } from "./bots/hard";
import { NOX_DEFAULTS, NOX_SEATS, noxPosition, noxRules } from "./rules";
import { commandSchema, eventSchema } from "./schemas";
import type { Nox } from "./types";

export const nox: Game<Nox> = {
  ...noxRules,
  id: "nox",
  seats: NOX_SEATS,
  roles: [],
  helpLevels: [],
  defaults: NOX_DEFAULTS,
  eventSchema,
  commandSchema,
  bots: { easy, medium, hard },
  position: noxPosition,
};

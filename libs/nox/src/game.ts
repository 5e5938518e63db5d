import { itemAt, type Game, type Standings } from "@parlour/engine";
import { beginner } from "./bots/beginner";
import { easy, medium } from "./bots/greedy";
import { hard } from "./bots/hard";
import { redeal } from "./redeal";
import { topsOf } from "./rows";
import { NOX_DEFAULTS, NOX_SEATS, noxPosition, noxRules } from "./rules";
import { commandSchema, eventSchema } from "./schemas";
import type { Nox, NoxState } from "./types";

export const RULE_CODES = [
  "out-of-turn",
  "wrong-phase",
  "bad-deal",
  "card-not-held",
  "no-such-row",
  "no-such-stack",
  "other-colour",
  "card-not-in-deck",
  "wrong-points",
  "wrong-winners",
] as const;

function standings({ context: { totals, rows, rounds } }: NoxState): Standings {
  return {
    headings: ["total", "top cards"],
    seats: rows.map((row, seat) => [String(itemAt(totals, seat)), topsOf(row).join(" ")]),
    remarks: [`Rounds scored: ${rounds.length}`],
  };
}

export const nox: Game<Nox> = {
  ...noxRules,
  id: "nox",
  title: "Nox",
  titleIn: { ru: "Клац!" },
  seats: NOX_SEATS,
  roles: [],
  helpLevels: [],
  defaults: NOX_DEFAULTS,
  eventSchema,
  commandSchema,
  ruleCodes: RULE_CODES,
  bots: { beginner, easy, medium, hard },
  redeal,
  scores: ({ context }) => context.totals,
  botRatings: { beginner: 830, easy: 1_130, medium: 1_500, hard: 1_560 },
  position: noxPosition,
  standings,
};

import type { Game, Standings } from "@parlour/engine";
import { isRoom, type Place } from "./board";
import { answerer } from "./bots/answerer";
import { beginner } from "./bots/beginner";
import { easy } from "./bots/easy";
import { hard } from "./bots/hard";
import { medium } from "./bots/medium";
import { cardsOf, SUSPECTS } from "./cards";
import { isDeadlocked } from "./deadlock";
import { redeal } from "./redeal";
import { cluedoPosition, cluedoRules } from "./rules";
import { commandSchema, eventSchema, guessSchema } from "./schemas";
import { CLUEDO_DEFAULTS, CLUEDO_SEATS, HELP_LEVELS } from "./settings";
import type { Cluedo, CluedoRuleCode, CluedoState } from "./types";

export const RULE_CODES = [
  "out-of-turn",
  "wrong-phase",
  "bad-deal",
  "clue-repeated",
  "wrong-clue-card",
  "wrong-holder",
  "not-a-step",
  "square-taken",
  "square-repeated",
  "room-re-entered",
  "wrong-distance",
  "no-passage",
  "wrong-room",
  "must-refute",
  "card-not-asked",
  "card-not-held",
  "must-peek",
  "no-peek",
  "wrong-spare",
  "wrong-verdict",
  "wrong-winners",
] as const;

function standings({ context, status }: CluedoState): Standings {
  const { suspects, pawns, weapons, out, envelope, spares, sparesSeen } = context;
  const nameOf = (place: Place): string => (isRoom(place) ? place : `[${place.join(", ")}]`);
  const list = (places: [string, Place][]): string =>
    places.map(([piece, place]) => `${piece} ${nameOf(place)}`).join(", ");
  const idle = SUSPECTS.filter((suspect) => !suspects.includes(suspect));
  return {
    headings: ["pawn", "place", ""],
    seats: suspects.map((suspect, seat) => [
      suspect,
      nameOf(pawns[suspect]),
      out.includes(seat) ? "accused wrongly" : "",
    ]),
    remarks: [
      ...(idle.length > 0 ? [`Other pawns: ${list(idle.map((pawn) => [pawn, pawns[pawn]]))}`] : []),
      `Weapons: ${list(Object.entries(weapons))}`,
      ...(spares.length > 0
        ? [
            `Spares looked at: ${suspects.map((pawn, seat) => `${pawn} ${sparesSeen[seat]}`).join(", ")}`,
          ]
        : []),
      ...(status === "done" && spares.length > 0 ? [`Spares: ${spares.join(", ")}`] : []),
      ...(status === "done" && envelope ? [`Envelope: ${cardsOf(envelope).join(", ")}`] : []),
    ],
  };
}

export const cluedo: Game<Cluedo, CluedoRuleCode> = {
  ...cluedoRules,
  id: "cluedo",
  title: "Cluedo",
  titleIn: { ru: "Клуэдо" },
  seats: CLUEDO_SEATS,
  fullRulesFrom: 3,
  roles: SUSPECTS,
  helpLevels: HELP_LEVELS,
  defaults: CLUEDO_DEFAULTS,
  eventSchema,
  commandSchema,
  ruleCodes: RULE_CODES,
  bots: { beginner, easy, medium, hard },
  answerer,
  isDeadlocked,
  redeal,
  guessing: { schema: guessSchema, solution: ({ context }) => context.envelope },
  botRatings: { beginner: 960, easy: 1_250, medium: 1_500, hard: 1_700 },
  position: cluedoPosition,
  standings,
};

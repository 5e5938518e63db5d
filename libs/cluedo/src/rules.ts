import type { Rules } from "@parlour/engine";
import { cluedoChart } from "./chart";
import { check } from "./check";
import { decide } from "./decide";
import { follow } from "./follow";
import { awaited, legal } from "./legal";
import { redact } from "./redact";
import type { Cluedo, CluedoContext, CluedoOptions, CluedoState } from "./types";

export const CLUEDO_SEATS = { min: 3, max: 6 } as const;
export const CLUEDO_DEFAULTS: CluedoOptions = { clueCards: true, stayToSuggest: false };

export const cluedoRules: Rules<Cluedo> = {
  chart: cluedoChart,
  decide,
  follow,
  check,
  redact,
  legal,
  awaited,
  onTurn: ({ context }) => context.turn,
  isOut: ({ context }, seat) => context.out.includes(seat),
  winners: ({ context }) => context.winners,
};

export type CluedoPosition = Pick<CluedoContext, "pawns" | "weapons">;

export function cluedoPosition({ context }: CluedoState): CluedoPosition {
  return { pawns: context.pawns, weapons: context.weapons };
}

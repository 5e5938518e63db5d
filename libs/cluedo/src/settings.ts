import type { CluedoOptions } from "./types";

export const CLUEDO_SEATS = { min: 2, max: 6 } as const;
export const CLUEDO_DEFAULTS: CluedoOptions = { clueCards: true, stayToSuggest: false };

/** How much deducing a table's notebooks do for their owners, from least to most. */
export const HELP_LEVELS = ["none", "facts", "deductions", "odds"] as const;
export type Help = (typeof HELP_LEVELS)[number];

/** How much deducing a table's notebooks do for their owners, from least to most. */
export const HELP_LEVELS = ["none", "facts", "deductions", "odds"] as const;
export type Help = (typeof HELP_LEVELS)[number];

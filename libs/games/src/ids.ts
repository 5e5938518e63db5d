/** Apart from the games themselves, so that a page can name a game without loading it. */
export const GAME_IDS = ["cluedo", "nox"] as const;
export type GameId = (typeof GAME_IDS)[number];

export { GAMES } from "./games";
export { GAME_IDS, type GameId } from "./ids";
export { openRecord, type OpenedGame } from "./open-record";
export { REFUSAL_CODES, type RefusalCode, type RuleCode } from "./refusal-codes";
export { GAME_TITLES, standingsOf, type Standings } from "./standings";

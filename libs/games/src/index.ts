export { GAME_IDS, GAMES, type GameId, type RuleCode } from "./games";
export { FILE_ERROR_CODES, openRecord, type FileErrorCode, type OpenedGame } from "./open-record";

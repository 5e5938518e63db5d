export { Fold, foldStates, startChart, startGame, stepChart } from "./fold";
export { cleanText, distinctName, fitsIn, isVisible, MAX_NAME, shorten } from "./text";
export { isViolation, LEVELS } from "./game";
export type {
  Bot,
  BotsAlone,
  Game,
  GameCommand,
  GameEvent,
  GameTypes,
  Level,
  Rules,
  Seat,
  Setup,
  Sight,
  Standings,
  State,
  Viewer,
  Violation,
} from "./game";
export { itemAt, range, sameItems, sum } from "./lists";
export { readOptions } from "./options";
export { pick, pickBest, seededRandom, shuffled, type Random } from "./random";
export { BRANCH_CARDS, RECORD_FORMAT, writeRecord } from "./record";
export type { Branch, GameRecord, RecordSeat } from "./record";
export { judge, settle } from "./referee";
export { selfPlay, type PlayedGame } from "./self-play";
export { redact, redactAll, seenTogether, Timeline } from "./views";
export type { GameHistory, PointOfView } from "./views";
export { updater } from "./updater";
export { JSON_CODES, quoted, refuseFile, refuseSize } from "./file-error";
export type { FileError, JsonCode, RefusedFile } from "./file-error";
export { decodeJson } from "./json-file";
export { readRecord, RECORD_CODES, shortList } from "./read-record";
export type { OpenedRecord, RecordCode } from "./read-record";

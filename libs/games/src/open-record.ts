import { decodeJson, JSON_CODES, readRecord, RECORD_CODES } from "@parlour/engine";
import type { JsonCode, OpenedRecord, RecordCode, RefusedFile } from "@parlour/engine";
import { GAMES, RULE_CODES, type GameId, type RuleCode } from "./games";

export type FileErrorCode = JsonCode | RecordCode | RuleCode;

/** Every code with which a record's file can be refused. */
export const FILE_ERROR_CODES: readonly FileErrorCode[] = [
  ...JSON_CODES,
  ...RECORD_CODES,
  ...RULE_CODES,
];

export interface OpenedGame extends OpenedRecord {
  readonly id: GameId;
}

/** Decodes a record's file and judges its every event. It never throws. */
export function openRecord(bytes: Uint8Array): OpenedGame | RefusedFile<FileErrorCode> {
  const decoded = decodeJson(bytes);
  if ("error" in decoded) return decoded;
  const read = readRecord(decoded.json, Object.values(GAMES));
  // The list of games forgets each one's own types, its id and its codes among them.
  if ("error" in read) return read as RefusedFile<FileErrorCode>;
  return { ...read, id: read.game.id as GameId };
}

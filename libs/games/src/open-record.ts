import { decodeJson, readRecord, type OpenedRecord, type RefusedFile } from "@parlour/engine";
import { GAMES } from "./games";
import type { GameId } from "./ids";
import type { RefusalCode } from "./refusal-codes";

export interface OpenedGame extends OpenedRecord {
  readonly id: GameId;
}

/** Decodes a record's file and judges its every event. It never throws. */
export function openRecord(bytes: Uint8Array): OpenedGame | RefusedFile<RefusalCode> {
  const decoded = decodeJson(bytes);
  if ("error" in decoded) return decoded;
  const read = readRecord(decoded.json, Object.values(GAMES));
  // The list of games forgets each one's own types, its id and its codes among them.
  if ("error" in read) return read as RefusedFile<RefusalCode>;
  return { ...read, id: read.game.id as GameId };
}

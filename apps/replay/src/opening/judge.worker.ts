import "@parlour/ui/no-eval";
import { decodeJson, type GameRecord, type RefusedFile } from "@parlour/engine";
import { openRecord, type GameId } from "@parlour/games";
import { exposeJob } from "@parlour/ui/worker";

/** A refusal names its game if the fault lies in an event. */
export type Judgement =
  { readonly id: GameId; readonly record: GameRecord } | (RefusedFile & { readonly id?: GameId });

exposeJob((buffer: ArrayBuffer): Judgement => {
  const bytes = new Uint8Array(buffer);
  const opened = openRecord(bytes);
  if (!("error" in opened)) return { id: opened.id, record: opened.record };
  if (opened.error.event === null) return opened;
  // Events are read only once the record's game is known to be one of ours.
  const { json } = decodeJson(bytes) as { json: { game: GameId } };
  return { ...opened, id: json.game };
});

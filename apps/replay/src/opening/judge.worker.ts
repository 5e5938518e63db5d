import "./no-eval";
import type { GameRecord, RefusedFile } from "@parlour/engine";
import { openRecord, type GameId, type RefusalCode } from "@parlour/games";
import { takeJob } from "../jobs/job";

export type Judgement =
  { readonly id: GameId; readonly record: GameRecord } | RefusedFile<RefusalCode>;

takeJob((bytes: ArrayBuffer): Judgement => {
  const opened = openRecord(new Uint8Array(bytes));
  return "error" in opened ? opened : { id: opened.id, record: opened.record };
});

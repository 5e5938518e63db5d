import {
  refuseFile,
  refuseSize,
  Timeline,
  type GameRecord,
  type RefusedFile,
} from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { MANIFESTS } from "@parlour/games-ui";
import type { GameReplay, GameUi } from "@parlour/ui";
import { runJob } from "@parlour/ui/worker";
import type { Judgement } from "./judge.worker";

/** Where a record comes from: the server, or the visitor's own disk. */
export type Source = { readonly table: string } | { readonly file: File };

/** A judged record, with all that shows it. */
export interface Replay {
  readonly source: Source;
  readonly id: GameId;
  readonly record: GameRecord;
  readonly timeline: Timeline;
  readonly ui: GameUi;
  readonly game: GameReplay;
}

const TABLE_REASONS = [
  "no-such-table",
  "not-over",
  "not-started",
  "table-damaged",
  "banned",
] as const;

/** Why no record came to be judged. */
export type LoadError = (typeof TABLE_REASONS)[number] | "busy" | "offline";

export interface Refused extends RefusedFile {
  /** It has the words for its own rules. */
  readonly game?: GameReplay;
}

export type Failure = { readonly loadError: LoadError } | Refused;

/** Never rejects. Whoever aborts it must ignore what it gives. */
export async function openReplay(source: Source, signal: AbortSignal): Promise<Replay | Failure> {
  try {
    const bytes = await ("file" in source ? read(source.file) : download(source.table, signal));
    if (!(bytes instanceof ArrayBuffer)) return bytes;

    // A long record takes seconds to judge, and the schemas would double the page's scripts.
    const judge = new Worker(new URL("./judge.worker.ts", import.meta.url));
    const judged = await runJob<Judgement>(judge, bytes, { signal });
    if ("error" in judged) {
      return { error: judged.error, game: judged.id && (await MANIFESTS[judged.id].loadReplay()) };
    }

    const { id, record } = judged;
    const [ui, game] = await Promise.all([MANIFESTS[id].loadUi(), MANIFESTS[id].loadReplay()]);
    const setup = { options: record.options, seats: record.seats.length };
    return { source, id, record, ui, game, timeline: new Timeline(ui.rules, setup, record.events) };
  } catch {
    return { loadError: "offline" };
  }
}

async function read(file: File): Promise<ArrayBuffer | Failure> {
  return (
    refuseSize(file.size) ??
    file.arrayBuffer().catch((cause: unknown) => refuseFile("unreadable", String(cause)))
  );
}

async function download(table: string, signal: AbortSignal): Promise<ArrayBuffer | Failure> {
  const response = await fetch(`/records/${table}.json`, { signal });
  if (response.ok) return response.arrayBuffer();

  const body = (await response.json().catch(() => null)) as {
    error?: { data?: { reason?: string } };
  } | null;
  const reason = TABLE_REASONS.find((known) => known === body?.error?.data?.reason);
  return { loadError: reason ?? ([400, 404].includes(response.status) ? "no-such-table" : "busy") };
}

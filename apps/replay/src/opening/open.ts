import {
  refuseFile,
  refuseSize,
  Timeline,
  type GameRecord,
  type RefusedFile,
} from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { GAME_IDS, MANIFESTS } from "@parlour/games-ui";
import { gameStore, handedOver, readStored, recordOf, savedIn } from "@parlour/local";
import type { GameReplay, GameUi } from "@parlour/ui";
import { runJob } from "@parlour/ui/worker";
import type { Address } from "../viewer/address";
import type { Judgement } from "./judge.worker";

/** Where a record comes from: the server, this device's saved games, or the visitor's own disk. */
export type Source = Address | { readonly file: File };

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
export type LoadError =
  (typeof TABLE_REASONS)[number] | "busy" | "offline" | "not-on-device" | "local-unopened";

export interface Refused extends RefusedFile {
  /** It has the words for its own rules. */
  readonly game?: GameReplay;
}

export type Failure = { readonly loadError: LoadError } | Refused;

/** Never rejects. Whoever aborts it must ignore what it gives. */
export async function openReplay(source: Source, signal: AbortSignal): Promise<Replay | Failure> {
  try {
    const bytes = await bytesOf(source, signal);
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

function bytesOf(source: Source, signal: AbortSignal): Promise<ArrayBuffer | Failure> {
  if ("file" in source) return read(source.file);
  return "local" in source ? readSaved(source.local) : download(source.table, signal);
}

async function readSaved(id: string): Promise<ArrayBuffer | Failure> {
  const encode = (record: GameRecord): ArrayBuffer =>
    new TextEncoder().encode(JSON.stringify(record)).buffer;
  const unsaved = handedOver("unsaved");
  if (unsaved?.id === id) return encode(unsaved.record);
  const value = await gameStore.read(id).catch(() => undefined);
  if (value === undefined) return { loadError: "not-on-device" };
  const stored = readStored(value, GAME_IDS);
  // A replay of a game in play would show one player the others' cards.
  if ("fault" in stored || stored.summary.status === "playing")
    return { loadError: "local-unopened" };
  return encode(recordOf(savedIn(stored), stored.summary));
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

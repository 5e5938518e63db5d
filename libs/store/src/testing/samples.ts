import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openStore, type StoreLocation } from "../open";
import type { Append, StoredEntry, Summary } from "../store";

/** Text that a careless column would refuse or alter. */
export const AWKWARD = "\u0000 \ud800 \\u0000 '\"; Клац! 🎲";

export function entry(seq: number, event: object = { type: "said", seq }): StoredEntry {
  return { seq, at: 1_800_000_000_000 + seq, kind: "table", event };
}

export function summary(table: string, changes: Partial<Summary> = {}): Summary {
  const usual = { game: "nox", listed: true, since: 1, creator: "ann", players: "guests" };
  return { table, status: "open", ...usual, members: ["ann"], details: {}, ...changes };
}

export function opening(table: string, changes: Partial<Summary> = {}): Append {
  return { table, entries: [entry(1)], dueAt: null, summary: summary(table, changes) };
}

export function move(table: string, seq: number, dueAt: number | null = null): Append {
  return { table, entries: [entry(seq)], dueAt };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openForTest(location: StoreLocation) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

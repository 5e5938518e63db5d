// The game lives in this browser's storage and nowhere else, so a reload or a second tab sees it all.
import { fromStored, toStored, type CardboardGame } from "@parlour/cluedo";
import { readPreference, usePreference, writePreference } from "@parlour/ui";
import { useMemo, useState } from "react";

const CURRENT = "cardboard.game";
const PREVIOUS = "cardboard.previous";

function parse(text: string): CardboardGame | undefined {
  try {
    return fromStored(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function keepGame(game: CardboardGame): void {
  writePreference(CURRENT, JSON.stringify(toStored(game)));
}

/** A browser may refuse to store anything, and the game then lasts only as long as the page. */
export function outlastsPage(text: string): boolean {
  try {
    return localStorage.getItem(`parlour.${CURRENT}`) === JSON.stringify(text);
  } catch {
    return false;
  }
}

/** Puts another game in this one's place, and keeps this one to go back to. */
export function replaceGame(game: CardboardGame): void {
  const current = readPreference<string>(CURRENT, "");
  if (current) writePreference(PREVIOUS, current);
  keepGame(game);
}

function useKept(key: string): { text: string; game: CardboardGame | undefined } {
  const [text] = usePreference(key, "");
  return useMemo(() => ({ text, game: parse(text) }), [text]);
}

/** There is text but no game if what is kept cannot be read. */
export function useKeptGame(): ReturnType<typeof useKept> {
  return useKept(CURRENT);
}

export function usePreviousGame(): CardboardGame | undefined {
  return useKept(PREVIOUS).game;
}

type Entries = CardboardGame["entries"];

interface History {
  readonly past: readonly Entries[];
  readonly present: Entries;
  readonly future: readonly Entries[];
}

export interface Changes {
  readonly change: (entries: Entries) => void;
  /** Each is absent while there is nothing for it to do. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

/** Changes to the entries. With none left to undo, as after a reload, the last entry goes. */
export function useChanges(game: CardboardGame): Changes {
  const { entries } = game;
  const fresh: History = { past: [], present: entries, future: [] };
  const [remembered, remember] = useState(fresh);
  // Another tab may have changed them since, and undoing must not wipe that out.
  const isCurrent = JSON.stringify(sorted(remembered.present)) === JSON.stringify(sorted(entries));
  const { past, future } = isCurrent ? remembered : fresh;
  const go = (history: History): void => {
    remember(history);
    keepGame({ ...game, entries: history.present });
  };
  const before = past.at(-1) ?? (entries.length > 0 ? entries.slice(0, -1) : undefined);
  const [after, ...later] = future;
  return {
    change: (present) => go({ past: [...past, entries], present, future: [] }),
    undo:
      before &&
      (() => go({ past: past.slice(0, -1), present: before, future: [entries, ...future] })),
    redo: after && (() => go({ past: [...past, entries], present: after, future: later })),
  };
}

/** Reading an entry back from storage may reorder its keys. */
function sorted(entries: Entries): unknown[] {
  return entries.map((entry) => Object.entries(entry).sort(([a], [b]) => a.localeCompare(b)));
}

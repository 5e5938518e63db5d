import { readPreference, usePreference, writePreference, type NotebookMarks } from "@parlour/ui";
import { useMemo } from "react";

const KEY = "gallery.marks";
const KEPT_TABLES = 20;

type Marks = NotebookMarks["marks"];

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

/** By table, the one last written in at the end. Whatever cannot be read counts as blank. */
function pagesIn(stored: string): Map<unknown, unknown> {
  try {
    return new Map(JSON.parse(stored) as [unknown, unknown][]);
  } catch {
    return new Map();
  }
}

export function marksIn(stored: string, table: string): Marks {
  const cells = entriesOf(pagesIn(stored).get(table));
  return Object.fromEntries(
    cells.flatMap(([cell, mark]) => (typeof mark === "string" && mark ? [[cell, mark]] : [])),
  );
}

export function withMark(stored: string, table: string, cell: string, mark: string): string {
  const others = [...pagesIn(stored)].filter(([id]) => id !== table);
  const marks = { ...marksIn(stored, table), [cell]: mark };
  return JSON.stringify([...others, [table, marks]].slice(-KEPT_TABLES));
}

/** A spectator's marks. They stay in the browser, so that watching needs no session. */
export function usePencil(table: string): NotebookMarks {
  const [stored] = usePreference(KEY, "");
  return useMemo(
    () => ({
      marks: marksIn(stored, table),
      mark: (cell, mark) => {
        writePreference(KEY, withMark(readPreference<string>(KEY, ""), table, cell, mark));
      },
    }),
    [stored, table],
  );
}

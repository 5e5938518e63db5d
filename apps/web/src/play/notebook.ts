import { say, type NotebookMarks } from "@parlour/ui";
import { useEffect, useMemo, useState } from "react";
import { Cell, useCell } from "../line/cell";
import { line } from "../line/line";
import { useExplanation } from "../site/errand";

type Marks = NotebookMarks["marks"];

/** A player's marks: the server's, overlaid with those that it has yet to confirm. */
class Notebook {
  readonly marks = new Cell<Marks>({});
  readonly #key: string;
  #saved: Marks = {};
  #unsent: Marks = {};
  #isSaving = false;

  constructor(private readonly table: string) {
    this.#key = `parlour.unsent.${table}`;
  }

  /** Gives the function that stops it. */
  start(): () => void {
    this.#unsent = { ...this.#recall(), ...this.#unsent };
    this.#save().catch(() => undefined);
    return line.keep(async (api) => {
      this.#saved = (await api.notebook.get.query({ table: this.table })).marks;
      this.#changed();
    });
  }

  mark(cell: string, mark: string): Promise<void> {
    this.#unsent = { ...this.#unsent, [cell]: mark };
    this.#changed();
    return this.#save();
  }

  /** One call at a time, so that an older mark cannot land after a newer one. */
  async #save(): Promise<void> {
    const marks = this.#unsent;
    if (this.#isSaving || Object.keys(marks).length === 0) return;
    this.#isSaving = true;
    try {
      const { table } = this;
      this.#saved = (await line.insist((api) => api.notebook.mark.mutate({ table, marks }))).marks;
    } finally {
      this.#isSaving = false;
      const newer = Object.entries(this.#unsent).filter(([cell, mark]) => marks[cell] !== mark);
      this.#unsent = Object.fromEntries(newer);
      this.#changed();
    }
    await this.#save();
  }

  #changed(): void {
    const all = Object.entries({ ...this.#saved, ...this.#unsent });
    this.marks.set(Object.fromEntries(all.filter(([, mark]) => mark !== "")));
    try {
      if (Object.keys(this.#unsent).length === 0) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify(this.#unsent));
    } catch {
      // Without storage, unsent marks last only as long as the page.
    }
  }

  #recall(): Marks {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "{}") as Marks;
    } catch {
      return {};
    }
  }
}

export function useNotebook(table: string, isKept: boolean): NotebookMarks | undefined {
  const explain = useExplanation();
  const [notebook] = useState(() => new Notebook(table));
  useEffect(() => (isKept ? notebook.start() : undefined), [notebook, isKept]);
  const marks = useCell(notebook.marks);
  return useMemo(() => {
    const mark = (cell: string, sign: string): void =>
      void notebook.mark(cell, sign).catch((error: unknown) => say(explain(error)));
    return isKept ? { marks, mark } : undefined;
  }, [notebook, isKept, marks, explain]);
}

import type { TableView } from "@parlour/api";
import { say } from "@parlour/ui";
import { useState } from "react";
import { line } from "../line/line";
import { useExplanation } from "../site/errand";
import type { Table } from "./feed";

export type Settings = Pick<TableView, "options" | "listed" | "turnSeconds" | "help" | "pace">;

interface Wish {
  readonly change: Partial<Settings>;
  /** The table's version with the change in it, once the server has said. */
  readonly version?: number;
}

/** The table's settings, with the host's changes shown before the server has answered. */
export function useSettings({ id, view }: Table): [Settings, (change: Partial<Settings>) => void] {
  const explain = useExplanation();
  const [wishes, setWishes] = useState<readonly Wish[]>([]);
  const awaited = wishes.filter(({ version = Infinity }) => version > view.version);
  const settings = awaited.reduce<Settings>(
    (old, { change }) => ({ ...old, ...change, options: { ...old.options, ...change.options } }),
    view,
  );

  const configure = (change: Partial<Settings>): void => {
    const wish = { change };
    setWishes([...awaited, wish]);
    const settle = (version: number): void =>
      setWishes((all) => all.map((other) => (other === wish ? { change, version } : other)));
    line
      .insist((api) => api.table.configure.mutate({ table: id, ...change }))
      .then(
        ({ version }) => settle(version),
        (error: unknown) => {
          settle(0);
          say(explain(error));
        },
      );
  };
  return [settings, configure];
}

import { readPreference, usePreference, writePreference } from "@parlour/ui";
import { isBigScreen } from "../site/addresses";

/** More than anyone plays at once. The tables that were left longest ago are forgotten. */
const MOST_TABLES = 100;

/** One value for each table, which this browser keeps and its tabs share. */
export class TableMemory<Value extends string | number> {
  constructor(readonly key: string) {}

  read(table: string, stored = readPreference<string>(this.key, "")): Value | undefined {
    return parse<Value>(stored).get(table);
  }

  write(table: string, value: Value | undefined): void {
    // A television shares its browser with a player, who has not seen what it has.
    if (isBigScreen() || this.read(table) === value) return;
    const values = parse<Value>(readPreference(this.key, ""));
    values.delete(table);
    if (value !== undefined) values.set(table, value);
    writePreference(this.key, JSON.stringify([...values].slice(-MOST_TABLES)));
  }
}

export function useRemembered<Value extends string | number>(
  memory: TableMemory<Value>,
  table: string,
): Value | undefined {
  const [stored] = usePreference(memory.key, "");
  return memory.read(table, stored);
}

function parse<Value>(stored: string): Map<string, Value> {
  try {
    return new Map(JSON.parse(stored) as [string, Value][]);
  } catch {
    return new Map();
  }
}

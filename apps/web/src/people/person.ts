import type { ChatLine } from "@parlour/client";
import { readPreference, usePreference, writePreference } from "@parlour/ui";

/** Someone at a table. A page knows a player by their seat, and a spectator only by name. */
export type Person = { readonly seat: string } | { readonly seat: null; readonly name: string };

export function authorOf({ seat, name }: Pick<ChatLine, "seat" | "name">): Person {
  return seat === null ? { seat, name } : { seat };
}

export function keyOf(person: Person): string {
  return person.seat ?? `~${person.name}`;
}

const MUTED = "chat.mutedPeople";
/** Over all tables. The oldest are forgotten, so that the list cannot grow for ever. */
const MOST_MUTED = 200;

interface Mutes {
  readonly has: (person: Person) => boolean;
  readonly set: (person: Person, isMuted: boolean) => void;
}

/** Whose lines this browser hides at a table. */
export function useMutes(table: string): Mutes {
  const [saved, save] = usePreference(MUTED, "");
  // No name holds a line break.
  const muted = new Set(saved.split("\n"));
  const rowOf = (person: Person): string => `${table} ${keyOf(person)}`;
  return {
    has: (person) => muted.has(rowOf(person)),
    set(person, isMuted) {
      const others = [...muted].filter((row) => row !== "" && row !== rowOf(person));
      save((isMuted ? [...others, rowOf(person)] : others).slice(-MOST_MUTED).join("\n"));
    },
  };
}

/** Makes the mutes at a rematch the same as at the table before. `seats` pairs old with new. */
export function carryMutes(from: string, to: string, seats: readonly [string, string][]): void {
  const rows = readPreference<string>(MUTED, "").split("\n");
  const at = (table: string): string[] => rows.filter((row) => row.startsWith(`${table} `));
  const carried = at(from).flatMap((row) => {
    const key = row.slice(from.length + 1);
    const next = key.startsWith("~") ? key : seats.find(([old]) => old === key)?.[1];
    return next === undefined ? [] : `${to} ${next}`;
  });
  if (carried.join() === at(to).join()) return;
  const others = rows.filter((row) => row !== "" && !at(to).includes(row));
  writePreference(MUTED, [...others, ...carried].slice(-MOST_MUTED).join("\n"));
}

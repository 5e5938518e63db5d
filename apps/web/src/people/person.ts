import type { ChatLine } from "@parlour/client";
import { usePreference } from "@parlour/ui";

/** Someone at a table. A page knows a player by their seat, and a spectator only by name. */
export type Person = { readonly seat: string } | { readonly seat: null; readonly name: string };

export function authorOf({ seat, name }: Pick<ChatLine, "seat" | "name">): Person {
  return seat === null ? { seat, name } : { seat };
}

export function keyOf(person: Person): string {
  return person.seat ?? `~${person.name}`;
}

/** Over all tables. The oldest are forgotten, so that the list cannot grow for ever. */
const MOST_MUTED = 200;

interface Mutes {
  readonly has: (person: Person) => boolean;
  readonly set: (person: Person, isMuted: boolean) => void;
}

/** Whose lines this browser hides at a table. */
export function useMutes(table: string): Mutes {
  const [saved, save] = usePreference("chat.mutedPeople", "");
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

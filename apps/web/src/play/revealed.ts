import type { GameEvent, GameRecord } from "@parlour/engine";
import { useEffect, useState } from "react";
import { line } from "../line/line";

/** The game's whole events, from its record, once it is over. */
export function useRevealed(table: string, isOver: boolean): readonly GameEvent[] | undefined {
  const [events, setEvents] = useState<readonly GameEvent[]>();
  const isWanted = isOver && !events;
  useEffect(() => {
    if (!isWanted) return;
    return line.keep(async (_api, signal) => {
      const answer = await fetch(`/records/${table}.json`, { signal });
      if (!answer.ok) throw new Error(answer.statusText);
      setEvents(((await answer.json()) as GameRecord).events);
    });
  }, [table, isWanted]);
  return events;
}

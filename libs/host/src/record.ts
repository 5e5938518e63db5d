import { writeRecord, type GameEvent, type GameRecord } from "@parlour/engine";
import { isOver, refusal } from "@parlour/table";
import { fromStore } from "./environment";
import type { Tables } from "./tables";

/** A game with its secrets turned up, which is why it waits until the game is over. */
export async function recordOf(tables: Tables, id: string): Promise<GameRecord> {
  const state = await tables.at(id).read();
  if (!isOver(state)) throw refusal("not-over");
  if (!state.play) throw refusal("not-started", "This table was abandoned before the deal.");
  const { game, settings, seats } = state.seating;
  const entries = await fromStore(tables.env.store.streams.read(id, 0));
  return writeRecord(
    game,
    settings.options,
    seats.map(({ name, bot }) => ({ name, bot })),
    entries.filter(({ kind }) => kind === "game").map(({ event }) => event as GameEvent),
  );
}

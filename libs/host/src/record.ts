import { writeRecord, type GameEvent } from "@parlour/engine";
import { isOver, refusal, type Seating } from "@parlour/table";
import { fromStore } from "./environment";
import { storedEntries } from "./history";
import type { Tables } from "./tables";

// Once a game is over only its names can change, and they come with a new seating.
const written = new WeakMap<Seating, Promise<Buffer>>();

/** A game's file, with its secrets turned up, which is why it waits until the game is over. */
export async function recordOf(tables: Tables, id: string): Promise<Buffer> {
  const state = await tables.at(id).read();
  if (!isOver(state)) throw refusal("not-over");
  if (!state.play) throw refusal("not-started", "This table was abandoned before the deal.");
  const { seating } = state;
  const file = written.get(seating) ?? fromStore(write(tables, id, seating));
  written.set(seating, file);
  file.catch(() => written.delete(seating));
  return file;
}

async function write(
  tables: Tables,
  id: string,
  { game, settings, seats }: Seating,
): Promise<Buffer> {
  const events: GameEvent[] = [];
  for await (const entries of storedEntries(tables.env.store.streams, id, 0)) {
    for (const { kind, event } of entries) if (kind === "game") events.push(event as GameEvent);
  }
  const players = seats.map(({ name, bot }) => ({ name, bot }));
  return Buffer.from(JSON.stringify(writeRecord(game, settings.options, players, events)));
}

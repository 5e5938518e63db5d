import { itemAt, seededRandom } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { LocalTable, type StoredGame } from "@parlour/local";

const MOVES = 10;

/** What a browser stores of a game that two people have begun on one device. */
export async function savedGame(game: GameId): Promise<StoredGame | undefined> {
  let stored: StoredGame | undefined;
  const table = new LocalTable("kept", {
    saves: {
      read: () => Promise.resolve(stored),
      write(_id, saved) {
        stored = saved;
        return Promise.resolve(true);
      },
    },
    now: Date.now,
    random: seededRandom(1),
    botPause: 0,
    onChange: () => undefined,
  });
  const seats = [{ name: "Ann" }, { name: "Борис" }, { name: "Ada", bot: "easy" }] as const;
  await table.open({ type: "start", plan: { game, settings: {}, seats } });
  const people = (await table.view(null)).seats.filter(({ bot }) => !bot).map(({ id }) => id);
  await table.send(itemAt(people, 0), { type: "mark", marks: { "rope:1": "x" } });
  for (let made = 0; made < MOVES;) {
    for (const seat of people) {
      const { version, legal } = await table.view(seat);
      const [command] = legal;
      if (!command) continue;
      await table.send(seat, { type: "act", version, command });
      made++;
    }
    // The bot moves on a timer.
    await new Promise((resolve) => setTimeout(resolve));
  }
  table.close();
  return stored;
}

import { itemAt, range } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { Line } from "./line";

const AT_ONCE = 20;

/** A new guest on a new socket watches four `easy` bots play one game out, and goes. */
async function watchOneGame(door: Line, game: string): Promise<void> {
  const line = await door.admit("Host");
  const at = await line.call<{ table: string }>("mutation", "table.create", { game, listed: true });
  await Promise.all(
    range(4).map(() => line.call("mutation", "table.addBot", { ...at, level: "easy" })),
  );
  line.attend(at.table);
  const ended = new Promise<void>((resolve) => {
    line.watch(at.table, (entries) => {
      if (entries.some(({ event }) => event.type === "ended")) resolve();
    });
  });
  await line.call("mutation", "table.start", at);
  await ended;
  line.close();
}

/** Has so many games come and go, of each kind in turn, on a server with no pause for bots. */
export async function playBotGames(port: number, count: number): Promise<void> {
  const door = await Line.open(port);
  let begun = 0;
  await Promise.all(
    range(AT_ONCE).map(async () => {
      while (begun < count) await watchOneGame(door, itemAt(GAME_IDS, begun++ % GAME_IDS.length));
    }),
  );
  door.close();
}

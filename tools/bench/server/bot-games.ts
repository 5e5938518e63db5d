import { itemAt, range } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { RpcSocket } from "./rpc-socket";

const AT_ONCE = 20;

/** A new guest on a new socket watches four `easy` bots play one game out, and goes. */
async function watchOneGame(anonymous: RpcSocket, game: string): Promise<void> {
  const socket = await anonymous.newGuest("Host");
  const at = await socket.call<{ table: string }>("mutation", "table.create", {
    game,
    listed: true,
  });
  await Promise.all(
    range(4).map(() => socket.call("mutation", "table.addBot", { ...at, level: "easy" })),
  );
  socket.attend(at.table);
  const ended = new Promise<void>((resolve) => {
    socket.watch(at.table, (entries) => {
      if (entries.some(({ event }) => event.type === "ended")) resolve();
    });
  });
  await socket.call("mutation", "table.start", at);
  await ended;
  socket.close();
}

/** Has so many games come and go, of each kind in turn, on a server with no pause for bots. */
export async function playBotGames(port: number, count: number): Promise<void> {
  const anonymous = await RpcSocket.open(port);
  let begun = 0;
  await Promise.all(
    range(AT_ONCE).map(async () => {
      while (begun < count)
        await watchOneGame(anonymous, itemAt(GAME_IDS, begun++ % GAME_IDS.length));
    }),
  );
  anonymous.close();
}

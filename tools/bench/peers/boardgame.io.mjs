// Its default in-memory storage and socket.io transport, with undo off as hidden hands require.
import { createRequire } from "node:module";
import { choose, deal, emptyTable, hideHands, newsDesk, play, SEATS } from "./nox.mjs";

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");

const nox = {
  name: "nox",
  disableUndo: true,
  setup({ random }) {
    const G = { table: emptyTable(), deck: [] };
    deal(G.table, G.deck, random.Shuffle);
    return G;
  },
  moves: {
    play: {
      client: false,
      move({ G, playerID, random }, move) {
        const isLegal = play(G.table, G.deck, Number(playerID), move, { mix: random.Shuffle });
        return isLegal ? undefined : INVALID_MOVE;
      },
    },
  },
  turn: { minMoves: 1, maxMoves: 1, order: { first: () => 0, next: ({ G }) => G.table.turn } },
  endIf: ({ G }) => G.table.over || undefined,
  playerView: ({ G, playerID }) => ({ table: hideHands(G.table, Number(playerID)) }),
};

export function listen(port) {
  const { Server, Origins } = require("boardgame.io/server");
  const server = Server({ games: [nox], origins: [Origins.LOCALHOST] });
  return server.run({ port: { port, host: "127.0.0.1" } });
}

export async function openTable(port) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const matchID = crypto.randomUUID();
  const desk = newsDesk();
  const clients = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
    const playerID = String(seat);
    const client = Client({
      game: nox,
      numPlayers: SEATS,
      matchID,
      playerID,
      multiplayer,
      debug: false,
    });
    client.subscribe(desk.report);
    client.start();
    await desk.until(() => client.getState());
    clients.push(client);
  }

  return {
    isOver: () => clients[0].getState().G.table.over,
    move() {
      const { G, _stateID: before } = clients[0].getState();
      const mover = clients[G.table.turn];
      mover.moves.play(choose(mover.getState().G.table, G.table.turn));
      return desk.until(() => clients.every((client) => client.getState()._stateID > before));
    },
    close: () => clients.forEach((client) => client.stop()),
  };
}

// Schema state with each hand behind a StateView, and a patch sent as soon as a move is made.
import { WebSocket } from "ws";
import { choose, deal, newsDesk, play, SEATS } from "./nox.mjs";

export async function listen(port) {
  const { Room, Server } = await import("@colyseus/core");
  const { schema, StateView, t } = await import("@colyseus/schema");
  const { WebSocketTransport } = await import("@colyseus/ws-transport");

  const Stack = schema({ cards: t.array("uint8") }, "Stack");
  const Player = schema(
    { hand: t.array("uint8").view(), row: t.array(Stack), total: t.uint16().default(0) },
    "Player",
  );
  const Table = schema(
    {
      players: t.array(Player),
      turn: t.uint8().default(0),
      round: t.uint8().default(0),
      moves: t.uint16().default(0),
      over: t.boolean().default(false),
    },
    "Table",
  );
  const newStack = (cards) => new Stack({ cards });

  class NoxRoom extends Room {
    maxClients = SEATS;
    state = new Table();
    deck = [];

    onCreate() {
      this.patchRate = null;
      this.onMessage("play", ({ userData: seat }, move) => {
        if (!play(this.state, this.deck, seat, move, { newStack })) return;
        this.state.moves++;
        this.broadcastPatch();
      });
    }

    onJoin(client) {
      const player = new Player();
      client.userData = this.state.players.push(player) - 1;
      client.view = new StateView();
      client.view.add(player);
      if (this.state.players.length === SEATS) deal(this.state, this.deck);
      this.broadcastPatch();
    }
  }

  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("nox", NoxRoom);
  await server.listen(port, "127.0.0.1");
}

export async function openTable(port) {
  globalThis.WebSocket ??= WebSocket;
  const { Client } = await import("@colyseus/sdk");
  const client = new Client(`ws://127.0.0.1:${port}`);
  const desk = newsDesk();
  const rooms = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const room = await (seat === 0 ? client.create("nox") : client.joinById(rooms[0].roomId));
    room.onStateChange(desk.report);
    await desk.until(() => room.state?.players?.length > seat);
    rooms.push(room);
  }
  await desk.until(() => rooms.every(({ state }, seat) => state.players[seat].hand?.length > 0));

  return {
    isOver: () => rooms[0].state.over,
    move() {
      const { turn, moves: before } = rooms[0].state;
      rooms[turn].send("play", choose(rooms[turn].state, turn));
      return desk.until(() => rooms.every(({ state }) => state.moves > before));
    },
    close: () => rooms.forEach((room) => void room.leave()),
  };
}

// The floor: a Map of tables and a JSON message a move, with no framework, checks or storage.
import { WebSocket, WebSocketServer } from "ws";
import { choose, deal, emptyTable, hideHands, newsDesk, play, SEATS } from "./nox.mjs";

export function listen(port) {
  const rooms = new Map();
  const server = new WebSocketServer({ host: "127.0.0.1", port });
  server.on("connection", (socket, { url }) => {
    if (!rooms.has(url)) rooms.set(url, { table: emptyTable(), deck: [], sockets: [] });
    const { table, deck, sockets } = rooms.get(url);
    const seat = sockets.push(socket) - 1;
    const tell = (news) => sockets.forEach((each, to) => each.send(JSON.stringify(news(to))));
    const tellAll = () => tell((to) => ({ seat: to, table: hideHands(table, to) }));

    socket.on("close", () => rooms.delete(url));
    socket.on("message", (text) => {
      const move = JSON.parse(text);
      const { round } = table;
      if (!play(table, deck, seat, move)) return socket.send('{"refused":true}');
      if (table.round !== round) return tellAll();
      const { row } = table.players[move.row];
      const own = table.players[seat].hand;
      tell((to) => ({ move, turn: table.turn, row, hand: to === seat ? own : undefined }));
    });
    if (sockets.length === SEATS) {
      deal(table, deck);
      tellAll();
    }
  });
  return new Promise((resolve) => server.once("listening", resolve));
}

export async function openTable(port) {
  const url = `ws://127.0.0.1:${port}/${crypto.randomUUID()}`;
  const desk = newsDesk();
  const views = [];
  let heard = 0;
  const sockets = Array.from({ length: SEATS }, () => {
    const view = { socket: new WebSocket(url) };
    return view.socket.on("message", (text) => {
      const news = JSON.parse(text);
      if (news.table) {
        views[news.seat] = Object.assign(view, news);
      } else {
        view.table.turn = news.turn;
        view.table.players[news.move.row].row = news.row;
        if (news.hand) view.table.players[view.seat].hand = news.hand;
      }
      heard++;
      desk.report();
    });
  });
  await desk.until(() => heard === SEATS);

  return {
    isOver: () => views[0].table.over,
    move() {
      const { socket, table, seat } = views[views[0].table.turn];
      heard = 0;
      socket.send(JSON.stringify(choose(table, seat)));
      return desk.until(() => heard === SEATS);
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

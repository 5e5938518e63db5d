import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect, type AddressInfo, type Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { itemAt } from "@parlour/engine";

/**
 * A school's proxy, in front of servers on loopback that take its requests in turn. It holds each
 * answer back until it has the whole, as a virus scanner does.
 */
export async function openProxy(...origins: string[]) {
  const ports = origins.map((origin) => Number(new URL(origin).port));
  const sockets = new Set<Socket>();
  let requests = 0;
  const next = () => ({ host: "127.0.0.1", port: itemAt(ports, requests++ % ports.length) });

  const server = createServer((incoming, response) => {
    const { method, headers, url: path } = incoming;
    const outgoing = request({ ...next(), method, headers, path, agent: false }, (answer) => {
      buffer(answer).then(
        (body) => {
          if (proxy.loses(String(body))) response.destroy();
          else response.writeHead(answer.statusCode ?? 502, answer.headers).end(body);
        },
        () => response.destroy(),
      );
    });
    incoming.pipe(outgoing.on("error", () => response.destroy()));
    response.on("close", () => outgoing.destroy());
  });
  server.on("connection", (socket) => sockets.add(socket.on("error", () => undefined)));
  server.on("upgrade", ({ url = "", headers }, socket) => {
    if (proxy.upgrades === "ignored") return;
    if (proxy.upgrades === "refused") return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const upstream = connect(next()).on("error", () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`);
    upstream.write([`GET ${url} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    sockets.add(upstream);
    upstream.pipe(socket);
    if (proxy.upgrades === "carried") socket.pipe(upstream);
    else socket.once("data", () => socket.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const proxy = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** `cut`: a socket opens, and is dropped at its first message. */
    upgrades: "refused" as "refused" | "ignored" | "cut" | "carried",
    loses: (() => false) as (answer: string) => boolean,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}

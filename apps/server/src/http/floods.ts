import type { Socket } from "node:net";
import { addressKey, type Services } from "@parlour/api";
import { sum } from "@parlour/engine";
import type { FastifyInstance } from "fastify";

/** Output that has been written, and that its reader has not taken. */
export const MAX_UNREAD_BYTES = {
  perSocket: 4_194_304,
  perAddress: 16_000_000,
  perNode: 128_000_000,
} as const;
/** HTTP calls under way, and TCP connections, from one address. */
const MAX_UNDER_WAY = 2_000;
const SWEEP_MS = 250;

/** Drops the slowest readers until the rest have no more than this unread. */
function trim(sockets: readonly Socket[], most: number): void {
  let unread = sum(sockets.map((socket) => socket.writableLength));
  for (const socket of sockets.toSorted((a, b) => b.writableLength - a.writableLength)) {
    if (unread <= most) return;
    unread -= socket.writableLength;
    socket.destroy();
  }
}

/** Bounds what one address can make the port hold or do, whichever route it asks for. */
export function guardAgainstFloods(
  app: FastifyInstance,
  { limits, turns }: Services,
  isProxied: boolean,
): void {
  const addresses = new Map<Socket, string>();
  const underWay = new WeakMap<Socket, Set<() => void>>();

  app.server.on("connection", (socket: Socket) => {
    socket.once("close", () => {
      addresses.delete(socket);
      // A pipelined request that was never begun is never told that it has ended.
      for (const release of underWay.get(socket) ?? []) release();
      underWay.get(socket)?.clear();
    });
    // Behind a proxy they all come from the proxy, which has limits of its own.
    if (isProxied) return;
    try {
      socket.once(
        "close",
        limits.hold([`tcp ${addressKey(socket.remoteAddress ?? "")}`, MAX_UNDER_WAY]),
      );
    } catch {
      socket.destroy();
    }
  });

  app.addHook("onRequest", async (request, reply) => {
    const address = addressKey(request.ip);
    const { socket } = request;
    if (socket.destroyed) return reply.hijack();
    addresses.set(socket, address);
    // A socket's upgrade has no end to wait for, and is counted as a socket.
    if (!request.ws) {
      // A batch names its calls in the path, with commas between them.
      const calls = request.url.split("?", 1)[0]?.split(/,|%2c/i).length;
      const release = limits.hold([`calls ${address}`, MAX_UNDER_WAY, calls]);
      const releases = underWay.get(socket) ?? new Set();
      underWay.set(socket, releases.add(release));
      reply.raw.once("close", () => (releases.delete(release) ? release() : undefined));
    }
    if (limits.isOn) await turns.take(address);
  });

  const sweeper = setInterval(() => {
    const stalled = new Map<string, Socket[]>();
    for (const [socket, address] of addresses) {
      if (socket.writableLength > 0)
        stalled.set(address, [...(stalled.get(address) ?? []), socket]);
    }
    if (limits.isOn) for (const own of stalled.values()) trim(own, MAX_UNREAD_BYTES.perAddress);
    trim(
      [...stalled.values()].flat().filter(({ destroyed }) => !destroyed),
      MAX_UNREAD_BYTES.perNode,
    );
  }, SWEEP_MS);
  app.addHook("onClose", () => clearInterval(sweeper));
}

import { appRouter, contextFor, type Connection, type Services } from "@parlour/api";
import { refusal } from "@parlour/table";
import type { FastifyInstance } from "fastify";
import type { OnError } from "./answerer";
import { connectionOf, type Whereabouts } from "./connection";
import { Heartbeat } from "./heartbeat";
import { SocketAdapter } from "./socket-adapter";

export const MAX_SOCKETS = { perGuest: 40, perAddress: 300, perServer: 20_000 } as const;

/** `ws` has already closed the socket with the fitting code. */
export function ignoreSendersFault(): void {}

/** Counts a socket, or a channel that stands in for one. Gives the function that uncounts it. */
export async function admitSocket(
  { address, isForeign, bearer, cookies }: Connection,
  { limits }: Services,
): Promise<() => void> {
  if (isForeign) throw refusal("bad-origin");
  await limits.spend("callsPerAddress", address);
  const token = bearer ?? cookies.at(-1);
  return limits.hold(
    ["sockets", MAX_SOCKETS.perServer],
    [`sockets ${address}`, MAX_SOCKETS.perAddress],
    [token === undefined ? Symbol() : `token ${token}`, MAX_SOCKETS.perGuest],
  );
}

/** tRPC over WebSocket, with the checks that tRPC leaves to its host. */
export function serveSockets(
  app: FastifyInstance,
  services: Services,
  where: Whereabouts,
  onError: OnError,
): void {
  const heartbeat = new Heartbeat();

  app.route({
    method: "GET",
    url: "/trpc",
    preHandler: async (request, reply) => {
      if (!request.ws) throw refusal("no-such-call");
      const connection = connectionOf(request, undefined, where);
      const release = await admitSocket(connection, services);
      if (request.socket.destroyed) release();
      else request.socket.once("close", release);
      if (connection.bearer === undefined) await app.sessionCookie.renewOnUpgrade(request);
      // This and the plugin's listener below would keep the request for the socket's life: 4 kB.
      reply.raw.detachSocket(request.socket);
    },
    handler: () => undefined,
    wsHandler(socket, request) {
      socket.removeAllListeners("error").on("error", ignoreSendersFault);
      heartbeat.watch(socket);
      const context = contextFor(connectionOf(request, undefined, where), services);
      new SocketAdapter(appRouter, socket, request.socket, context, onError).listen();
    },
  });
  app.addHook("onClose", () => heartbeat.stop());
}

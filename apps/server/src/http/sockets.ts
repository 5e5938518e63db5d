import { appRouter, contextFor, type Services } from "@parlour/api";
import { refusal } from "@parlour/table";
import type { TRPCError } from "@trpc/server";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { connectionOf, type Whereabouts } from "./connection";
import { Heartbeat } from "./heartbeat";
import { SocketAdapter } from "./socket-adapter";

export const MAX_SOCKETS = { perGuest: 40, perAddress: 300, perServer: 20_000 } as const;

/** `ws` has already closed the socket with the fitting code. */
export function ignoreSendersFault(): void {}

/** tRPC over WebSocket, with the checks that tRPC leaves to its host. */
export function serveSockets(
  app: FastifyInstance,
  services: Services,
  where: Whereabouts,
  onError: (failure: { error: TRPCError }) => void,
): void {
  const heartbeat = new Heartbeat();

  async function admit(request: FastifyRequest): Promise<void> {
    const { address, isForeign, bearer, cookies } = connectionOf(request, undefined, where);
    if (isForeign) throw refusal("bad-origin");
    await services.limits.spend("callsPerAddress", address);
    const token = bearer ?? cookies.at(-1);
    const release = services.limits.hold(
      ["sockets", MAX_SOCKETS.perServer],
      [`sockets ${address}`, MAX_SOCKETS.perAddress],
      [token === undefined ? request.socket : `token ${token}`, MAX_SOCKETS.perGuest],
    );
    if (request.socket.destroyed) release();
    else request.socket.once("close", release);
    if (bearer === undefined) await app.sessionCookie.renewOnUpgrade(request);
  }

  app.route({
    method: "GET",
    url: "/trpc",
    preHandler: async (request, reply) => {
      if (!request.ws) throw refusal("no-such-call");
      await admit(request);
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

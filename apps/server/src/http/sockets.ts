import type { WebSocket } from "@fastify/websocket";
import { appRouter, contextFor, type Services } from "@parlour/api";
import { refusal } from "@parlour/table";
import type { TRPCError } from "@trpc/server";
import { getWSConnectionHandler } from "@trpc/server/adapters/ws";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { connectionOf, type Whereabouts } from "./connection";
import { framesOf } from "./frames";

export const MAX_SOCKETS = { perGuest: 40, perAddress: 300, perServer: 20_000 } as const;
/** A reader with this much unsent has stalled. A table's whole history fits well inside it. */
export const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
/** A socket that is silent for one beat is pinged, and dropped after another: at most 9 s. */
const BEAT_MS = 3_000;

/** tRPC over WebSocket, with the checks that tRPC leaves to its host. */
export function serveSockets(
  app: FastifyInstance,
  services: Services,
  where: Whereabouts,
  onError: (failure: { error: TRPCError }) => void,
): void {
  const silentBeats = new Map<WebSocket, number>();

  async function admit(request: FastifyRequest): Promise<void> {
    const { address, isForeign, bearer, cookie } = connectionOf(request, undefined, where);
    if (isForeign) throw refusal("bad-origin");
    await services.limits.spend("callsPerAddress", address);
    const token = bearer ?? cookie;
    const release = services.limits.hold(
      ["sockets", MAX_SOCKETS.perServer],
      [`sockets ${address}`, MAX_SOCKETS.perAddress],
      [token === undefined ? request : `token ${token}`, MAX_SOCKETS.perGuest],
    );
    if (request.socket.destroyed) release();
    else request.socket.once("close", release);
  }

  app.route({
    method: "GET",
    url: "/trpc",
    preHandler: async (request) => {
      if (!request.ws) throw refusal("no-such-call");
      await admit(request);
    },
    handler: () => undefined,
    wsHandler(socket, request) {
      const heard = (): void => {
        if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
        else silentBeats.set(socket, 0);
      };
      heard();
      socket.on("message", heard).on("pong", heard);
      socket.once("close", () => silentBeats.delete(socket));
      const { encoder, push } = framesOf(socket, request.socket);
      const context = contextFor({ ...connectionOf(request, undefined, where), push }, services);
      getWSConnectionHandler({
        wss: app.websocketServer,
        router: appRouter,
        onError,
        createContext: () => context,
        experimental_encoder: encoder,
      })(socket, request.raw);
    },
  });

  const heartbeat = setInterval(() => {
    for (const [socket, beats] of silentBeats) {
      silentBeats.set(socket, beats + 1);
      if (beats >= 2 || socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else if (beats === 1) socket.ping();
    }
  }, BEAT_MS);
  app.addHook("onClose", () => clearInterval(heartbeat));
}

import { join } from "node:path";
import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import websocket from "@fastify/websocket";
import { appRouter, contextFor, errorFor, errorShapeOf, type Services } from "@parlour/api";
import { Refusal, refusal } from "@parlour/table";
import { getTRPCErrorFromUnknown, type TRPCError } from "@trpc/server";
import { fastifyTRPCPlugin, type CreateFastifyContextOptions } from "@trpc/server/adapters/fastify";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import type { Monitor } from "../monitor";
import { connectionOf, type Whereabouts } from "./connection";
import { serveDownloads } from "./downloads";
import { guardAgainstFloods } from "./floods";
import { servePictures } from "./pictures";
import { servePolling } from "./polling";
import { SessionCookie } from "./session-cookie";
import { serveSites } from "./sites";
import { ignoreSendersFault, serveSockets } from "./sockets";

export const MAX_MESSAGE_BYTES = 32 * 1024;
const GOING_AWAY = 1001;

export interface AppParts {
  readonly services: Services;
  readonly monitor: Monitor;
  readonly where: Whereabouts;
  /** The built package's folder. Without it, only the API is served. */
  readonly built: string | undefined;
  /** How many proxies stand in front. Forwarded addresses are believed that far back. */
  readonly trustProxy: number;
}

/** Fastify's own 4xx errors, such as an oversized body, as refusals like any other. */
function asTrpcError(error: unknown): TRPCError {
  if (error instanceof Refusal) return errorFor(error);
  const status = error instanceof Error && "statusCode" in error ? Number(error.statusCode) : 500;
  if (status >= 500) return getTRPCErrorFromUnknown(error);
  return errorFor(refusal(status === 413 || status === 414 ? "too-large" : "bad-input"));
}

/** Everything that the one port answers. */
export async function createApp(parts: AppParts): Promise<FastifyInstance> {
  const { services, monitor, where, built, trustProxy } = parts;
  const onError = ({ error }: { error: TRPCError }): void => monitor.callFailed(error);

  function sendError(cause: unknown, reply: FastifyReply): FastifyReply {
    const error = asTrpcError(cause);
    onError({ error });
    const shape = errorShapeOf(error);
    return reply.code(shape.data.httpStatus).send({ error: shape });
  }

  const app = Fastify({
    trustProxy: trustProxy > 0 && ((_address, hop) => hop < trustProxy),
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    // A batch names all its procedures in the path.
    routerOptions: { maxParamLength: 4_000 },
    frameworkErrors: (error, _request, reply) => void sendError(error, reply),
  });
  app.setErrorHandler((error, _request, reply) => sendError(error, reply));

  await app.register(cookie);
  await app.register(helmet, {
    // For whatever is not a page. A worker's script takes this policy as its own.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], scriptSrc: ["'self'"], frameAncestors: ["'none'"] },
    },
    // Under helmet's `no-referrer`, some browsers send `Origin: null` even to their own site.
    referrerPolicy: { policy: "same-origin" },
    // Browsers ignore these three over plain HTTP on a LAN, and complain in the console.
    strictTransportSecurity: where.publicOrigin?.startsWith("https:") === true && {
      includeSubDomains: false,
    },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(websocket, {
    // One message a turn, or a burst of tiny ones would hold up every other socket.
    options: { maxPayload: MAX_MESSAGE_BYTES, allowSynchronousEvents: false },
    errorHandler: ignoreSendersFault,
    preClose(done) {
      for (const socket of this.websocketServer.clients) {
        socket.close(GOING_AWAY);
        // A peer that never answers the goodbye must not hold up the stop.
        setTimeout(() => socket.terminate(), 500).unref();
      }
      this.websocketServer.close(() => done());
    },
  });

  new SessionCookie(await services.tables.env.store.id(), services.sessions).register(app);

  guardAgainstFloods(app, services, trustProxy > 0);
  serveSockets(app, services, where, onError);
  servePolling(app, services, where, onError);
  await app.register(fastifyTRPCPlugin, {
    prefix: "/trpc",
    trpcOptions: {
      router: appRouter,
      onError,
      responseMeta: () => ({ headers: { "cache-control": "no-store" } }),
      createContext: ({ req, res }: CreateFastifyContextOptions) =>
        contextFor(connectionOf(req, res, where), services),
    },
  });

  serveDownloads(app, services, where);
  app.get("/healthz", (_request, reply) => reply.header("cache-control", "no-store").send("ok\n"));
  app.get("/metrics", async (_request, reply) => {
    const live = { tables: services.tables.size, sockets: app.websocketServer.clients.size };
    return reply.type(monitor.contentType).send(await monitor.metrics(live));
  });

  if (built !== undefined)
    servePictures(app, join(built, "picture-worker.js"), services, where, monitor);
  const missingPage =
    built === undefined ? undefined : await serveSites(app, join(built, "sites"), services, where);
  app.setNotFoundHandler((request, reply) =>
    missingPage && request.headers.accept?.includes("text/html")
      ? missingPage(request, reply.code(404))
      : sendError(refusal("no-such-call"), reply),
  );
  return app;
}

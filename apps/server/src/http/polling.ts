import { randomUUID } from "node:crypto";
import { contextFor, pollSchema, type Connection, type Services } from "@parlour/api";
import { refusal } from "@parlour/table";
import type { FastifyInstance } from "fastify";
import type { OnError } from "./answerer";
import { Channel } from "./channel";
import { connectionOf, type Whereabouts } from "./connection";
import { admitSocket } from "./sockets";

/** Subscriptions by long polling, for a browser whose proxy refuses WebSockets and may hold up streams. */
export function servePolling(
  app: FastifyInstance,
  services: Services,
  where: Whereabouts,
  onError: OnError,
): void {
  const { limits } = services;
  const node = randomUUID().slice(0, 8);
  const channels = new Map<string, Channel>();

  /** Like a socket, a channel keeps the session that it opened with. So its id is a secret. */
  async function open(connection: Connection): Promise<string> {
    const release = await admitSocket(connection, services);
    const id = `${node}.${randomUUID()}`;
    const onClose = (): void => {
      channels.delete(id);
      release();
    };
    channels.set(id, new Channel(contextFor(connection, services), onError, onClose));
    return id;
  }

  app.post("/trpc/poll", async (request, reply) => {
    const connection = connectionOf(request, undefined, where);
    if (connection.isForeign) throw refusal("bad-origin");
    await limits.spend("callsPerAddress", connection.address);
    await limits.spendBytes(connection.address, 0);
    const poll = pollSchema.safeParse(request.body).data;
    if (!poll) throw refusal("bad-input");
    reply.header("cache-control", "no-store").type("application/json");

    const id = poll.channel ?? (await open(connection));
    // A balancer that goes by connection would send the next try here again.
    if (!id.startsWith(node))
      return reply.header("connection", "close").send({ status: "elsewhere" });
    if (poll.close) channels.get(id)?.close();
    const frames = (await channels.get(id)?.answer(poll))?.join();
    if (frames === undefined || !channels.has(id)) return { status: "closed" };
    await limits.spendBytes(connection.address, frames.length);
    return `{"status":"open","channel":"${id}","frames":[${frames}]}`;
  });

  app.addHook("preClose", () => channels.forEach((channel) => channel.close()));
}

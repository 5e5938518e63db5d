import type { Visitor } from "@parlour/host";
import { Refusal, refusal } from "@parlour/table";
import { initTRPC } from "@trpc/server";
import type { Client } from "./client";
import type { Context } from "./context";
import { errorFor, errorShapeOf } from "./errors";

const trpc = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ error }) => errorShapeOf(error),
  sse: { ping: { enabled: true, intervalMs: 4_000 } },
});

export const { router } = trpc;

/**
 * A procedure that counts its call, learns who made it, and turns refusals into 4xx errors.
 * It is one middleware instead of a chain, because each link costs a move several microseconds.
 */
const admitting = <Who extends Visitor | undefined>(
  identify: (client: Client) => Promise<Who>,
  { despiteBans = false } = {},
) =>
  trpc.procedure.use(async ({ ctx: { client, limits, access }, type, next }) => {
    const { address, isForeign, isSocket, bearer } = client.connection;
    try {
      if (!isSocket) await client.turn();
      await limits.spend("callsPerAddress", address);
      // Another site can make a browser send its cookie, or overwrite it, but not send a header.
      if (type === "mutation" && isForeign && bearer === undefined) throw refusal("bad-origin");
      if (!despiteBans && access.isBanned("address", address)) throw refusal("banned");
      const guest = await identify(client);
      if (!despiteBans && access.isBanned("guest", guest?.id)) throw refusal("banned");
      if (guest) await limits.spend("callsPerGuest", guest.id);
      if (type === "query") await client.countAnswer(0);
      const result = await next({ ctx: { guest } });
      if (!result.ok && result.error.cause instanceof Refusal) throw result.error.cause;
      if (result.ok && type === "query")
        await client.countAnswer(Buffer.byteLength(JSON.stringify(result.data)));
      return result;
    } catch (error) {
      throw error instanceof Refusal ? errorFor(error) : error;
    }
  });

/** The calls that hand out a token, and so pay no heed to the one that the caller has. */
export const entrance = admitting(async ({ services, connection }) => {
  await services.limits.spend("sessionsPerAddress", connection.address);
  return undefined;
});

/** Needs no token, but answers for the guest who sends one. */
export const reader = admitting((client) => client.guest());

export const guestOnly = admitting(async (client) => client.required(await client.guest()));

/** For calls that write the guest's name down, which must not be a socket's stale copy. */
export const namedGuest = admitting(async (client) => client.required(await client.currentGuest()));

/** For what even someone who is banned may do: find the operator's address, and erase themselves. */
export const anyone = admitting(() => Promise.resolve(undefined), { despiteBans: true });
export const anyGuest = admitting(async (client) => client.required(await client.currentGuest()), {
  despiteBans: true,
});

/** Its bearer token is an operator's key. A ban on their own address does not lock them out. */
export const operatorOnly = admitting(
  async ({ connection: { bearer }, services }) => {
    if (bearer === undefined || !(await services.sessions.isOperatorKey(bearer)))
      throw refusal("not-operator");
    return undefined;
  },
  { despiteBans: true },
);

import type { Guest } from "@parlour/store";
import { Refusal, refusal } from "@parlour/table";
import { initTRPC } from "@trpc/server";
import type { Client, Context } from "./context";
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
const admitting = <Who extends Guest | undefined>(identify: (client: Client) => Promise<Who>) =>
  trpc.procedure.use(async ({ ctx: { client, limits }, type, next }) => {
    const { address, isForeign, bearer } = client.connection;
    try {
      await limits.spend("callsPerAddress", address);
      // Another site can make a browser send its cookie, or overwrite it, but not send a header.
      if (type === "mutation" && isForeign && bearer === undefined) throw refusal("bad-origin");
      const guest = await identify(client);
      if (guest) await limits.spend("callsPerGuest", guest.id);
      const result = await next({ ctx: { guest } });
      if (!result.ok && result.error.cause instanceof Refusal) throw result.error.cause;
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

import { Refusal, refusal } from "@parlour/table";
import { initTRPC } from "@trpc/server";
import type { Caller, Context } from "./context";
import { complaintOf, errorFor } from "./errors";
import { MAX_SUBSCRIPTIONS } from "./limits";

const trpc = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ shape, error }) => ({ code: shape.code, ...complaintOf(error) }),
  sse: { ping: { enabled: true, intervalMs: 4_000 } },
});

export const { router } = trpc;

/** Refusals become 4xx errors, and every call is counted against its address. */
export const anonymous = trpc.procedure.use(async ({ ctx: { caller }, type, next }) => {
  const { address, isForeign, bearer } = caller.connection;
  try {
    await caller.services.limits.spend("callsPerAddress", address);
    // Another site can make a browser send its cookie, or overwrite it, but not send a header.
    if (type === "mutation" && isForeign && bearer === undefined) throw refusal("bad-origin");
    const result = await next();
    if (!result.ok && result.error.cause instanceof Refusal) throw result.error.cause;
    return result;
  } catch (error) {
    throw error instanceof Refusal ? errorFor(error) : error;
  }
});

/** Needs no token, but answers for the guest who sends one. */
export const reader = anonymous.use(async ({ ctx: { caller }, next }) => {
  const guest = await caller.guest();
  if (guest) await caller.services.limits.spend("callsPerGuest", guest.id);
  return next({ ctx: { ...caller.services, guest } });
});

export const guestOnly = reader.use(({ ctx, next }) =>
  next({ ctx: { guest: ctx.caller.required(ctx.guest) } }),
);

/** For calls that write the guest's name down, which must not be a socket's stale copy. */
export const namedGuest = guestOnly.use(async ({ ctx: { caller }, next }) =>
  next({ ctx: { guest: caller.required(await caller.currentGuest()) } }),
);

/** Runs a subscription within the caller's allowance of them. */
export async function* subscribed<News>(
  caller: Caller,
  news: AsyncIterable<News>,
): AsyncGenerator<News> {
  let release: (() => void) | undefined;
  try {
    release = caller.services.limits.hold(
      [caller, MAX_SUBSCRIPTIONS.perConnection],
      [`subscriptions ${caller.connection.address}`, MAX_SUBSCRIPTIONS.perAddress],
    );
    yield* news;
  } catch (error) {
    throw error instanceof Refusal ? errorFor(error) : error;
  } finally {
    release?.();
  }
}

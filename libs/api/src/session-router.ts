import { z } from "zod";
import { deviceProcedures } from "./device-procedures";
import { withRefusals } from "./errors";
import { ofGame } from "./inputs";
import { anyGuest, entrance, guestOnly, namedGuest, reader, router } from "./procedures";
import type { SessionState } from "./sessions";

/** A connection keeps the session that it began with, so a stranger's has no more to tell. */
async function* stranger(): AsyncIterable<SessionState> {
  yield await Promise.resolve({ name: null, transferExpiresAt: null });
}

export const sessionRouter = router({
  start: entrance
    .input(z.object({ name: z.string(), bot: z.boolean().optional() }))
    .mutation(async ({ ctx: { client, sessions }, input }) => {
      const token = await sessions.start(input.name, input.bot ?? false, client.connection.address);
      await client.connection.setCookie(token);
      return { token };
    }),

  me: reader.query(async ({ ctx: { client } }) => {
    const guest = await client.currentGuest();
    const { publicOrigin, networks } = client.connection;
    return { name: guest?.name ?? null, publicOrigin: publicOrigin(), networks: networks() };
  }),

  watch: reader.subscription(({ ctx: { people, sessions, client, guest }, signal }) => {
    if (!guest) return stranger();
    const read = (): Promise<SessionState> => sessions.stateOf(guest.id);
    return withRefusals(people.changes.follow(guest.id, client.subscribe(signal), read));
  }),

  rename: namedGuest.input(z.object({ name: z.string() })).mutation(async ({ ctx, input }) => {
    await ctx.limits.spend("renamesPerGuest", ctx.guest.id);
    await ctx.limits.spend("renamesPerAddress", ctx.guest.address);
    const guest = await ctx.sessions.rename(ctx.guest, input.name);
    await ctx.people.followRename(guest);
    return { name: guest.name };
  }),

  results: guestOnly
    .input(ofGame)
    .query(({ ctx: { results, guest }, input }) => results.totals(guest.id, input.game)),

  ...deviceProcedures,

  forget: anyGuest.mutation(async ({ ctx: { people, access, limits, client, guest } }) => {
    await limits.spend("dataPerAddress", guest.address);
    await people.forget(guest.id, () => access.catchUp());
    client.connection.clearCookie();
    return {};
  }),

  offerTransfer: guestOnly.mutation(async ({ ctx: { sessions, people, guest } }) => {
    const offer = await sessions.offerTransfer(guest);
    people.changes.announce(guest.id);
    return offer;
  }),

  // A mutation, so that the code is in no address, and so in no log.
  checkTransfer: reader
    .input(z.object({ code: z.string() }))
    .mutation(async ({ ctx: { sessions, guest }, input }) => {
      const { id, name } = await sessions.offererOf(input.code);
      return { name, isYou: id === guest?.id };
    }),

  claimTransfer: entrance
    .input(z.object({ code: z.string() }))
    .mutation(async ({ ctx: { client, sessions, people }, input }) => {
      const [token, guest] = await sessions.claimTransfer(input.code);
      people.changes.announce(guest.id);
      await client.connection.setCookie(token);
      return { token };
    }),
});

import { z } from "zod";
import { anyGuest, entrance, guestOnly, namedGuest, reader, router } from "./procedures";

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

  rename: namedGuest.input(z.object({ name: z.string() })).mutation(async ({ ctx, input }) => {
    await ctx.limits.spend("renamesPerGuest", ctx.guest.id);
    await ctx.limits.spend("renamesPerAddress", ctx.guest.address);
    const guest = await ctx.sessions.rename(ctx.guest, input.name);
    await ctx.people.followRename(guest);
    return { name: guest.name };
  }),

  forget: anyGuest.mutation(async ({ ctx: { people, access, limits, client, guest } }) => {
    await limits.spend("dataPerAddress", guest.address);
    await people.forget(guest.id, () => access.catchUp());
    client.connection.clearCookie();
    return {};
  }),

  offerTransfer: guestOnly.mutation(({ ctx }) => ctx.sessions.offerTransfer(ctx.guest)),

  claimTransfer: entrance
    .input(z.object({ code: z.string() }))
    .mutation(async ({ ctx: { client, sessions }, input }) => {
      const token = await sessions.claimTransfer(input.code);
      await client.connection.setCookie(token);
      return { token };
    }),
});

import { fromStore } from "@parlour/host";
import { z } from "zod";
import { TABLE_CAPS } from "./limits";
import { entrance, guestOnly, namedGuest, reader, router } from "./procedures";

/** Enough to reach every unfinished table of anyone who plays by hand. */
const RENAMED_TABLES = TABLE_CAPS.perGuest.tables * 4;

export const sessionRouter = router({
  start: entrance
    .input(z.object({ name: z.string(), bot: z.boolean().optional() }))
    .mutation(async ({ ctx: { client, sessions }, input }) => {
      const token = await sessions.start(input.name, input.bot ?? false);
      await client.connection.setCookie(token);
      return { token };
    }),

  me: reader.query(async ({ ctx: { client } }) => {
    const guest = await client.currentGuest();
    const { publicOrigin, networks } = client.connection;
    return { name: guest?.name ?? null, publicOrigin: publicOrigin(), networks: networks() };
  }),

  rename: namedGuest.input(z.object({ name: z.string() })).mutation(async ({ ctx, input }) => {
    const guest = await ctx.sessions.rename(ctx.guest, input.name);
    const unfinished = await fromStore(
      ctx.tables.env.store.streams.list({
        statuses: ["open", "playing"],
        member: guest.id,
        limit: RENAMED_TABLES,
      }),
    );
    await Promise.all(
      unfinished.map(({ table }) => ctx.tables.at(table).run(guest, { type: "rename" })),
    );
    return { name: guest.name };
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

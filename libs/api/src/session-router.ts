import { fromStore, rename } from "@parlour/table";
import { z } from "zod";
import { TABLE_CAPS } from "./limits";
import { entrance, guestOnly, namedGuest, reader, router } from "./procedures";

/** Enough to reach every unfinished table of anyone who plays by hand. */
const RENAMED_TABLES = TABLE_CAPS.perGuest.tables * 4;

export const sessionRouter = router({
  start: entrance
    .input(z.object({ name: z.string(), bot: z.boolean().optional() }))
    .mutation(async ({ ctx: { caller, sessions }, input }) => {
      const token = await sessions.start(input.name, input.bot ?? false);
      caller.connection.setCookie(token);
      return { token };
    }),

  me: reader.query(async ({ ctx: { caller } }) => {
    const guest = await caller.currentGuest();
    return { name: guest?.name ?? null, publicOrigin: caller.connection.publicOrigin() };
  }),

  rename: namedGuest.input(z.object({ name: z.string() })).mutation(async ({ ctx, input }) => {
    const guest = await ctx.sessions.rename(ctx.guest, input.name);
    const unfinished = await fromStore(
      ctx.tables.around.store.streams.list({
        statuses: ["open", "playing"],
        member: guest.id,
        limit: RENAMED_TABLES,
      }),
    );
    await Promise.all(
      unfinished.map(({ table }) => ctx.tables.at(table).change((draft) => rename(draft, guest))),
    );
    return { name: guest.name };
  }),

  offerTransfer: guestOnly.mutation(({ ctx }) => ctx.sessions.offerTransfer(ctx.guest)),

  claimTransfer: entrance
    .input(z.object({ code: z.string() }))
    .mutation(async ({ ctx: { caller, sessions }, input }) => {
      const token = await sessions.claimTransfer(input.code);
      caller.connection.setCookie(token);
      return { token };
    }),
});

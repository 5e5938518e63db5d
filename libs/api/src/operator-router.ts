import { isIP } from "node:net";
import { fromStore } from "@parlour/host";
import type { Ban } from "@parlour/store";
import { refusal } from "@parlour/table";
import { z } from "zod";
import { addressKey } from "./address-key";
import type { Context } from "./context";
import { atTable } from "./inputs";
import { operatorOnly, router } from "./procedures";

const HOUR_MS = 60 * 60_000;

const seq = z.int().min(1).max(1_000_000);
const atEntry = atTable.extend({ seq });
/** An address, or the four groups by which an IPv6 network is shown. */
const address = z
  .string()
  .trim()
  .transform((text) => (/^([0-9a-f]{1,4}:){3}[0-9a-f]{1,4}$/i.test(text) ? `${text}::` : text))
  .refine((text) => isIP(text) !== 0, "Give an IP address")
  .transform(addressKey);

async function ban({ tables, access }: Context, what: Ban): Promise<void> {
  await fromStore(tables.env.store.moderation.ban(what));
  await access.catchUp();
}

/** The calls behind the link that `parlour operator` prints. */
export const operatorRouter = router({
  reports: operatorOnly.query(({ ctx }) => ctx.moderator.reports()),

  table: operatorOnly
    .input(atTable.extend({ before: seq.optional() }))
    .query(({ ctx, input }) => ctx.moderator.review(input.table, input.before)),

  bans: operatorOnly.query(async ({ ctx: { tables, access } }) => {
    const { moderation, guests } = tables.env.store;
    const inForce = (await fromStore(moderation.bans())).filter(({ kind, subject }) =>
      access.isBanned(kind, subject),
    );
    const described = inForce.map(async ({ kind, subject, until }) => ({
      kind,
      subject,
      name: kind === "guest" ? ((await fromStore(guests.byId(subject)))?.name ?? null) : null,
      until: until === null ? null : new Date(until).toISOString(),
    }));
    return Promise.all(described);
  }),

  dismiss: operatorOnly.input(atEntry).mutation(({ ctx, input }) => ctx.moderator.dismiss(input)),

  removeLine: operatorOnly
    .input(atEntry)
    .mutation(({ ctx, input }) => ctx.moderator.removeLine(input)),

  resetName: operatorOnly
    .input(atEntry)
    .mutation(({ ctx, input }) => ctx.moderator.resetName(input)),

  unlist: operatorOnly
    .input(atTable)
    .mutation(({ ctx, input }) => ctx.moderator.order(input.table, { type: "unlisted" })),

  close: operatorOnly
    .input(atTable)
    .mutation(({ ctx, input }) =>
      ctx.moderator.order(input.table, { type: "abandoned", cause: "operator" }),
    ),

  banGuest: operatorOnly.input(z.object({ guest: z.string() })).mutation(async ({ ctx, input }) => {
    const guest = await fromStore(ctx.tables.env.store.guests.byId(input.guest));
    if (!guest) throw refusal("no-such-guest");
    await ban(ctx, { kind: "guest", subject: guest.id, until: null });
    await ctx.people.leaveAll(guest.id);
  }),

  banAddress: operatorOnly
    .input(
      z.object({
        address,
        hours: z
          .number()
          .positive()
          .max(365 * 24),
      }),
    )
    .mutation(({ ctx, input }) => {
      const until = ctx.tables.env.clock.now() + input.hours * HOUR_MS;
      return ban(ctx, { kind: "address", subject: input.address, until });
    }),

  liftBan: operatorOnly
    .input(z.object({ kind: z.enum(["guest", "address"]), subject: z.string() }))
    .mutation(async ({ ctx, input }) => {
      await fromStore(ctx.tables.env.store.moderation.liftBan(input.kind, input.subject));
      await ctx.access.catchUp();
    }),
});

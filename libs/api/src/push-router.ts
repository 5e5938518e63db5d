import { LANGUAGES } from "@parlour/table";
import { z } from "zod";
import { guestOnly, reader, router } from "./procedures";

/** Real ones have up to some 600 characters. PostgreSQL can index 2,700 bytes. */
const endpoint = z.string().regex(/^[!-~]{1,2000}$/, "it needs 1 to 2,000 ASCII characters");
const key = z.string().regex(/^[\w-]{1,100}={0,2}$/, "a key is written in base64url");

export const pushRouter = router({
  key: reader.query(async ({ ctx }) => ({ key: (await ctx.push.keys()).publicKey })),

  subscribe: guestOnly
    .input(
      z.object({
        endpoint,
        keys: z.object({ p256dh: key, auth: key }),
        language: z.enum(LANGUAGES),
      }),
    )
    .mutation(async ({ ctx: { push, limits, guest, client }, input: { keys, ...browser } }) => {
      await limits.spend("pushSubscriptionsPerGuest", guest.id);
      await limits.spend("pushSubscriptionsPerAddress", guest.address);
      await push.add(guest.id, { ...browser, ...keys, device: client.device });
      return {};
    }),

  unsubscribe: guestOnly.input(z.object({ endpoint })).mutation(async ({ ctx, input }) => {
    await ctx.push.remove(ctx.guest.id, input.endpoint);
    return {};
  }),
});

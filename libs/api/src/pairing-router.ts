import type { Visitor } from "@parlour/host";
import type { SeekNews } from "@parlour/players";
import { z } from "zod";
import type { Context } from "./context";
import { withRefusals } from "./errors";
import { language, ofGame } from "./inputs";
import { MAX_SEEKS_PER_ADDRESS } from "./limits";
import { guestOnly, router } from "./procedures";

const seekInput = ofGame.extend({ progress: z.boolean().optional(), language });

async function* seek(
  { pairing, limits, guest }: Context & { readonly guest: Visitor },
  { game, progress, language }: z.infer<typeof seekInput>,
  signal: AbortSignal,
): AsyncIterable<SeekNews> {
  const release = limits.hold([`seeks ${guest.address}`, MAX_SEEKS_PER_ADDRESS]);
  try {
    for await (const news of pairing.seek(guest, game, signal, language)) {
      if (progress) yield news;
      else if ("table" in news) yield { table: news.table };
    }
  } finally {
    release();
  }
}

export const pairingRouter = router({
  seek: guestOnly.input(seekInput).subscription(async ({ ctx, input, signal }) => {
    await ctx.limits.spend("tablesPerGuest", ctx.guest.id);
    await ctx.limits.spend("tablesPerAddress", ctx.guest.address);
    await ctx.pairing.admit(ctx.guest, input.game);
    return withRefusals(seek(ctx, input, ctx.client.subscribe(signal)));
  }),
});

import { GAME_IDS } from "@parlour/games";
import { z } from "zod";
import { atTable, ofGame } from "./inputs";
import { guestOnly, reader, router } from "./procedures";

export const resultsRouter = router({
  summary: guestOnly
    .input(ofGame)
    .query(({ ctx: { results, guest }, input }) => results.summary(guest.id, input.game)),

  games: guestOnly
    .input(
      z
        .object({
          game: z.enum(GAME_IDS).optional(),
          cursor: z.string().nullish(),
          limit: z.int().min(1).max(50).default(20),
        })
        .prefault({}),
    )
    .query(({ ctx: { results, guest }, input }) =>
      results.games(guest.id, { ...input, cursor: input.cursor ?? undefined }),
    ),

  game: guestOnly
    .input(atTable)
    .query(({ ctx: { results, guest }, input }) => results.game(guest.id, input.table)),

  leaderboard: reader
    .input(ofGame)
    .query(({ ctx: { results, guest }, input }) => results.leaderboard(guest?.id, input.game)),

  joinLeaderboard: guestOnly
    .input(z.object({ on: z.boolean() }))
    .mutation(async ({ ctx: { results, limits, guest }, input }) => {
      await limits.spend("settingsPerGuest", guest.id);
      await results.setListed(guest.id, input.on);
      return { joined: input.on };
    }),
});

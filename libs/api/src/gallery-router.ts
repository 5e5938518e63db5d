import { z } from "zod";
import { atTable } from "./inputs";
import { guestOnly, reader, router } from "./procedures";

export const galleryRouter = router({
  get: reader
    .input(atTable)
    .query(({ ctx: { gallery, guest }, input }) => gallery.view(input.table, guest?.id)),

  guess: guestOnly
    .input(atTable.extend({ guess: z.unknown() }))
    .mutation(async ({ ctx: { gallery, limits, people, guest }, input }) => {
      await limits.spend("guessesPerGuest", guest.id);
      await limits.spend("guessesPerAddress", guest.address);
      const sealed = await gallery.guess(input.table, guest.id, input.guess);
      await people.recheckErasure(guest.id);
      return sealed;
    }),

  hands: reader
    .input(atTable.extend({ after: z.int().min(0) }))
    .query(({ ctx: { gallery }, input }) => gallery.hands(input.table, input.after)),
});

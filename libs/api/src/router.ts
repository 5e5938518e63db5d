import { z } from "zod";
import { withRefusals } from "./errors";
import { galleryRouter } from "./gallery-router";
import { atTable } from "./inputs";
import { operatorRouter } from "./operator-router";
import { pairingRouter } from "./pairing-router";
import { anyone, guestOnly, router } from "./procedures";
import { pushRouter } from "./push-router";
import { resultsRouter } from "./results-router";
import { sessionRouter } from "./session-router";
import { tableReads } from "./table-reads";
import { tableWrites } from "./table-writes";

const marks = z.record(z.string().regex(/^[\w:.-]{1,40}$/), z.string().max(16));

const notebookRouter = router({
  get: guestOnly.input(atTable).query(async ({ ctx: { notebooks, guest }, input }) => ({
    marks: await notebooks.read(input.table, guest.id),
  })),

  watch: guestOnly
    .input(atTable)
    .subscription(({ ctx: { notebooks, guest, client }, input, signal }) =>
      withRefusals(notebooks.follow(input.table, guest.id, client.subscribe(signal))),
    ),

  mark: guestOnly
    .input(atTable.extend({ marks }))
    .mutation(async ({ ctx: { notebooks, people, guest }, input }) => {
      const kept = await notebooks.mark(input.table, guest.id, input.marks);
      await people.recheckErasure(guest.id);
      return { marks: kept };
    }),
});

export const appRouter = router({
  session: sessionRouter,
  table: router({ ...tableReads, ...tableWrites }),
  notebook: notebookRouter,
  gallery: galleryRouter,
  push: pushRouter,
  results: resultsRouter,
  pairing: pairingRouter,
  site: router({
    policy: anyone.query(({ ctx }) => ctx.site),
    time: anyone.query(({ ctx }) => ({ now: new Date(ctx.tables.env.clock.now()).toISOString() })),
  }),
  operator: operatorRouter,
});

export type AppRouter = typeof appRouter;

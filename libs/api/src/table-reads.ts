import { GAME_IDS } from "@parlour/games";
import { entriesFor, fromStore, listTables, refusal, SHELVES, viewOf } from "@parlour/table";
import type { Entry } from "@parlour/table";
import { z } from "zod";
import { atTable } from "./inputs";
import { reader } from "./procedures";
import { subscription, trackedSubscription } from "./subscription";

const watchInput = atTable.extend({
  lastEventId: z
    .string()
    .regex(/^\d{1,15}$/)
    .nullish(),
});

/** The calls that anyone with a table's link may make. */
export const tableReads = {
  get: reader.input(atTable).query(async ({ ctx: { tables, guest }, input }) => {
    const table = tables.at(input.table);
    const state = await table.read();
    if (guest) table.presence.saw(guest.id);
    return viewOf(state, guest?.id, tables.around.clock.now());
  }),

  entries: reader
    .input(atTable.extend({ after: z.int().min(0) }))
    .query(async ({ ctx: { tables, guest }, input }) =>
      entriesFor(await tables.at(input.table).read(), guest?.id, input.after),
    ),

  watch: reader
    .input(watchInput)
    .subscription(async ({ ctx: { tables, guest, caller }, input, signal }) => {
      const table = tables.at(input.table);
      const after = Number(input.lastEventId ?? 0);
      if (after > (await table.read()).version) throw refusal("future-version");
      const lastSeq = (entries: readonly Entry[]): string => String(entries.at(-1)?.seq);
      return trackedSubscription(caller, table.watch(guest?.id, after), signal, lastSeq);
    }),

  presence: reader
    .input(atTable)
    .subscription(async ({ ctx: { tables, caller }, input, signal }) => {
      const table = tables.at(input.table);
      await table.read();
      await fromStore(table.presence.askPeers());
      return subscription(caller, table.presence.feed, signal);
    }),

  list: reader
    .input(
      z.object({
        shelf: z.enum(SHELVES),
        game: z.enum(GAME_IDS).optional(),
        cursor: z.string().optional(),
        limit: z.int().min(1).max(50).default(12),
      }),
    )
    .query(({ ctx, input }) => listTables(ctx.tables, ctx.guest?.id, input)),
};

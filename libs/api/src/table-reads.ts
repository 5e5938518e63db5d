import { GAME_IDS } from "@parlour/games";
import { entriesFor, fromStore, listTables, refusal, SHELVES, viewOf } from "@parlour/table";
import type { Entry } from "@parlour/table";
import { tracked } from "@trpc/server";
import { z } from "zod";
import { atTable } from "./inputs";
import { reader, subscribed } from "./procedures";

const NEVER = new AbortController().signal;

async function* trackedBySeq(
  batches: AsyncIterable<Entry[]>,
): AsyncGenerator<ReturnType<typeof tracked<Entry[]>>> {
  for await (const batch of batches) yield tracked(String(batch.at(-1)?.seq), batch);
}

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
    .input(
      atTable.extend({
        lastEventId: z
          .string()
          .regex(/^\d{1,15}$/)
          .nullish(),
      }),
    )
    .subscription(async ({ ctx: { tables, guest, caller }, input, signal = NEVER }) => {
      const table = tables.at(input.table);
      const after = Number(input.lastEventId ?? 0);
      if (after > (await table.read()).version) throw refusal("future-version");
      return subscribed(caller, trackedBySeq(table.watch(guest?.id, after, signal)));
    }),

  presence: reader
    .input(atTable)
    .subscription(async ({ ctx: { tables, caller }, input, signal = NEVER }) => {
      const table = tables.at(input.table);
      await table.read();
      await fromStore(table.presence.askPeers());
      return subscribed(caller, table.presence.follow(signal));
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

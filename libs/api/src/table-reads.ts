import { GAME_IDS } from "@parlour/games";
import { entriesFor, fromStore, listTables, refusal, SHELVES, viewOf } from "@parlour/table";
import type { Entry } from "@parlour/table";
import { tracked } from "@trpc/server";
import { z } from "zod";
import type { Connection } from "./context";
import { atTable } from "./inputs";
import { reader, subscribed } from "./procedures";

const NEVER = new AbortController().signal;

async function* delivered(
  batches: AsyncIterable<Entry[]>,
  { push }: Connection,
  request: number | string | undefined,
): AsyncGenerator<ReturnType<typeof tracked<Entry[]>>> {
  for await (const batch of batches) {
    if (push && request !== undefined) push(request, batch);
    else yield tracked(String(batch.at(-1)?.seq), batch);
  }
}

const watchInput = atTable.extend({
  lastEventId: z
    .string()
    .regex(/^\d{1,15}$/)
    .nullish(),
  /** The id of the subscription's own frame. The socket fills it in; a client never does. */
  request: z.union([z.number(), z.string()]).optional(),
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
    .subscription(async ({ ctx: { tables, guest, caller }, input, signal = NEVER }) => {
      const table = tables.at(input.table);
      const after = Number(input.lastEventId ?? 0);
      if (after > (await table.read()).version) throw refusal("future-version");
      const batches = table.watch(guest?.id, after, signal);
      return subscribed(caller, delivered(batches, caller.connection, input.request));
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

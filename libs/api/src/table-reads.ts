import { GAME_IDS } from "@parlour/games";
import { fromStore, listTables, SHELVES } from "@parlour/host";
import { ALLOWANCES, refusal, viewOf, type Entry } from "@parlour/table";
import { tracked, type TrackedEnvelope } from "@trpc/server";
import { z } from "zod";
import { atTable } from "./inputs";
import { reader } from "./procedures";

/** For counting what a subscription will send to catch up. */
const USUAL_ENTRY_BYTES = 150;

const watchInput = atTable.extend({
  lastEventId: z
    .string()
    .regex(/^\d{1,15}$/)
    .nullish(),
});

async function* trackedBySeq(
  pages: AsyncIterable<Entry[]>,
): AsyncIterable<TrackedEnvelope<Entry[]>> {
  for await (const entries of pages) yield tracked(String(entries.at(-1)?.seq), entries);
}

/** The calls that anyone with a table's link may make. */
export const tableReads = {
  get: reader.input(atTable).query(async ({ ctx: { tables, guest }, input }) => {
    const table = tables.at(input.table);
    const state = await table.read();
    if (guest) table.presence.saw(guest.id);
    return viewOf(state, guest?.id, tables.env.clock.now(), tables.uptime.outages);
  }),

  entries: reader
    .input(atTable.extend({ after: z.int().min(0) }))
    .query(async ({ ctx: { tables, guest }, input }) => {
      const table = tables.at(input.table);
      await table.read();
      return table.log.page(guest?.id, input.after);
    }),

  watch: reader
    .input(watchInput)
    .subscription(async ({ ctx: { tables, limits, guest, client }, input, signal }) => {
      const table = tables.at(input.table);
      const after = Number(input.lastEventId ?? 0);
      const { version, usage } = await table.read();
      if (after > version) throw refusal("future-version");
      const missed = version - after;
      await limits.spendBytes(
        client.connection.address,
        missed * USUAL_ENTRY_BYTES + Math.min(usage.chatBytes, missed * ALLOWANCES.lineBytes),
      );
      return trackedBySeq(table.watch(guest?.id, after, client.subscribe(signal)));
    }),

  presence: reader
    .input(atTable)
    .subscription(async ({ ctx: { tables, client }, input, signal }) => {
      const table = tables.at(input.table);
      await table.read();
      await fromStore(table.presence.askPeers());
      return table.presence.follow(client.subscribe(signal));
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
    .query(({ ctx, input }) => listTables(ctx.tables, ctx.guest?.id, input, ctx.site.publicLists)),
};

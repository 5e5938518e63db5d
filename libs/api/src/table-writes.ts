import { LEVELS } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import * as table from "@parlour/table";
import type { Draft, Presence, Tables } from "@parlour/table";
import { z } from "zod";
import { atSeat, atTable, settings } from "./inputs";
import { guestOnly, namedGuest } from "./procedures";

/** Commits a command, and answers with the table's version after it. */
function change(
  tables: Tables,
  id: string,
  command: (draft: Draft) => void,
): Promise<{ version: number }> {
  return tables.at(id).change((draft) => {
    command(draft);
    return { version: draft.state.version };
  });
}

/** Who is away from a table, with the other nodes asked just now. */
async function absences(tables: Tables, id: string): Promise<Presence["awaySince"]> {
  const live = tables.at(id);
  await live.read();
  await table.fromStore(live.presence.askPeers());
  return live.presence.awaySince;
}

/** A call that needs nothing but its caller and its table. */
const plain = (command: (draft: Draft, guest: string) => void) =>
  guestOnly
    .input(atTable)
    .mutation(({ ctx, input }) =>
      change(ctx.tables, input.table, (draft) => command(draft, ctx.guest.id)),
    );

/** The calls that add to a table's stream. */
export const tableWrites = {
  create: guestOnly
    .input(settings.extend({ game: z.enum(GAME_IDS) }))
    .mutation(async ({ ctx: { opening, limits, guest }, input }) => {
      await limits.spend("tablesPerGuest", guest.id);
      return { table: await opening.create(guest.id, input.game, input) };
    }),

  configure: guestOnly
    .input(atTable.extend(settings.shape))
    .mutation(({ ctx: { tables, guest }, input }) =>
      change(tables, input.table, (draft) => table.configure(draft, guest.id, input)),
    ),

  sit: namedGuest
    .input(atTable.extend({ suspect: z.string().optional() }))
    .mutation(({ ctx: { tables, guest }, input }) =>
      change(tables, input.table, (draft) => table.sit(draft, guest, input.suspect)),
    ),

  addBot: guestOnly
    .input(atTable.extend({ level: z.enum(LEVELS), name: z.string().optional() }))
    .mutation(({ ctx: { tables, guest }, input: { level, name, ...input } }) =>
      change(tables, input.table, (draft) => table.addBot(draft, guest.id, level, name)),
    ),

  remove: guestOnly
    .input(atSeat)
    .mutation(({ ctx: { tables, guest }, input }) =>
      change(tables, input.table, (draft) => table.remove(draft, guest.id, input.seat)),
    ),

  start: guestOnly.input(atTable).mutation(async ({ ctx: { opening, guest }, input }) => ({
    version: await opening.start(guest.id, input.table),
  })),

  act: guestOnly
    .input(
      atTable.extend({
        id: z.string().min(1).max(64),
        version: z.int().min(0),
        command: z.unknown(),
      }),
    )
    .mutation(async ({ ctx: { tables, guest }, input }) => {
      const live = tables.at(input.table);
      const version = await live.change((draft) => table.act(draft, guest.id, input));
      live.presence.saw(guest.id);
      return { version };
    }),

  say: namedGuest
    .input(atTable.extend({ text: z.string() }))
    .mutation(async ({ ctx: { tables, limits, guest }, input }) => {
      await limits.spend("chatPerGuest", guest.id);
      return change(tables, input.table, (draft) => table.say(draft, guest, input.text));
    }),

  handOver: guestOnly.input(atSeat).mutation(async ({ ctx: { tables, guest }, input }) => {
    const awaySince = await absences(tables, input.table);
    return change(tables, input.table, (draft) =>
      table.handOver(draft, guest.id, input.seat, awaySince),
    );
  }),

  takeHost: guestOnly.input(atTable).mutation(async ({ ctx: { tables, guest }, input }) => {
    const awaySince = await absences(tables, input.table);
    return change(tables, input.table, (draft) => table.takeHost(draft, guest.id, awaySince));
  }),

  rematch: guestOnly.input(atTable).mutation(async ({ ctx: { opening, limits, guest }, input }) => {
    await limits.spend("tablesPerGuest", guest.id);
    return { table: await opening.rematch(guest, input.table) };
  }),

  leave: plain(table.leave),
  reclaim: plain(table.reclaim),
  skip: plain(table.skip),
  pause: plain(table.pause),
  resume: plain(table.resume),
  abandon: plain(table.abandon),
};

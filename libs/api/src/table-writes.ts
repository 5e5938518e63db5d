import { LEVELS } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { fromStore, type Tables } from "@parlour/host";
import type { Caller, Command } from "@parlour/table";
import { z } from "zod";
import { atSeat, atTable, settings } from "./inputs";
import { guestOnly, namedGuest } from "./procedures";

interface Call {
  readonly ctx: { readonly tables: Tables; readonly guest: Caller };
  readonly input: { readonly table: string };
}

/** Commits a command, and answers with the table's version after it. */
async function run({ ctx, input }: Call, command: Command): Promise<{ version: number }> {
  const { version } = await ctx.tables.at(input.table).run(ctx.guest, command);
  return { version };
}

/** For a command that turns on who is away: the other nodes are asked first. */
async function runOnAbsence(call: Call, command: Command): Promise<{ version: number }> {
  const table = call.ctx.tables.at(call.input.table);
  await table.read();
  await fromStore(table.presence.askPeers());
  return run(call, command);
}

/** A call that needs nothing but its caller and its table. */
const plain = (command: Command) => guestOnly.input(atTable).mutation((call) => run(call, command));

/** The calls that add to a table's stream. */
export const tableWrites = {
  create: guestOnly
    .input(settings.extend({ game: z.enum(GAME_IDS) }))
    .mutation(async ({ ctx: { lobby, limits, guest }, input }) => {
      await limits.spend("tablesPerGuest", guest.id);
      return { table: await lobby.create(guest, input.game, input) };
    }),

  configure: guestOnly
    .input(atTable.extend(settings.shape))
    .mutation((call) => run(call, { type: "configure", ...call.input })),

  sit: namedGuest
    .input(atTable.extend({ suspect: z.string().optional() }))
    .mutation((call) => run(call, { type: "sit", role: call.input.suspect })),

  addBot: guestOnly
    .input(atTable.extend({ level: z.enum(LEVELS), name: z.string().optional() }))
    .mutation((call) => run(call, { type: "addBot", ...call.input })),

  remove: guestOnly.input(atSeat).mutation((call) => run(call, { type: "remove", ...call.input })),

  start: guestOnly.input(atTable).mutation(async ({ ctx: { lobby, guest }, input }) => {
    const { version } = await lobby.start(guest, input.table);
    return { version };
  }),

  act: guestOnly
    .input(
      atTable.extend({
        id: z.string().min(1).max(64),
        version: z.int().min(0),
        command: z.unknown(),
      }),
    )
    .mutation(async ({ ctx: { tables, guest }, input }) => {
      const table = tables.at(input.table);
      const version = await table.act(guest, input);
      table.presence.saw(guest.id);
      return { version };
    }),

  say: namedGuest.input(atTable.extend({ text: z.string() })).mutation(async (call) => {
    await call.ctx.limits.spend("chatPerGuest", call.ctx.guest.id);
    return run(call, { type: "say", text: call.input.text });
  }),

  handOver: guestOnly
    .input(atSeat)
    .mutation((call) => runOnAbsence(call, { type: "handOver", seat: call.input.seat })),

  takeHost: guestOnly.input(atTable).mutation((call) => runOnAbsence(call, { type: "takeHost" })),

  rematch: guestOnly.input(atTable).mutation(async ({ ctx: { lobby, limits, guest }, input }) => {
    await limits.spend("tablesPerGuest", guest.id);
    return { table: await lobby.rematch(guest, input.table) };
  }),

  leave: plain({ type: "leave" }),
  reclaim: plain({ type: "reclaim" }),
  skip: plain({ type: "skip" }),
  pause: plain({ type: "pause" }),
  resume: plain({ type: "resume" }),
  abandon: plain({ type: "abandon" }),
};

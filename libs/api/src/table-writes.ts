import { LEVELS } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { fromStore, type Visitor } from "@parlour/host";
import type { Command } from "@parlour/table";
import { z } from "zod";
import type { Context } from "./context";
import { atSeat, atTable, handicaps, language, requestId, settings } from "./inputs";
import { guestOnly, namedGuest } from "./procedures";

interface Call {
  readonly ctx: Context & { readonly guest: Visitor };
  readonly input: { readonly table: string };
}

/** Commits a command, and answers with the table's version after it. */
async function run({ ctx, input }: Call, command: Command): Promise<{ version: number }> {
  const { version } = await ctx.tables.at(input.table).run(ctx.guest, command);
  return { version };
}

/** For a command that writes down the caller's name, or a name that they give. */
async function runNamed(call: Call, command: Command): Promise<{ version: number }> {
  return thenRecheck(call, await run(call, command));
}

async function thenRecheck<Answer>(call: Call, answer: Answer): Promise<Answer> {
  // The command stands, whatever becomes of this.
  await call.ctx.people.recheck(call.ctx.guest).catch(call.ctx.tables.env.onError);
  return answer;
}

async function countTable({ limits, guest }: Call["ctx"]): Promise<void> {
  await limits.spend("tablesPerGuest", guest.id);
  await limits.spend("tablesPerAddress", guest.address);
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
    .input(settings.extend({ game: z.enum(GAME_IDS), language }))
    .mutation(async ({ ctx, input }) => {
      await countTable(ctx);
      const { game, language, ...given } = input;
      return { table: await ctx.lobby.create(ctx.guest, game, given, { language }) };
    }),

  configure: guestOnly
    .input(atTable.extend({ ...settings.shape, handicaps }))
    .mutation((call) => run(call, { type: "configure", ...call.input })),

  sit: namedGuest
    .input(atTable.extend({ suspect: z.string().optional() }))
    .mutation(async (call) => {
      await call.ctx.limits.spend("sitsPerGuest", call.ctx.guest.id);
      await call.ctx.limits.spend("sitsPerAddress", call.ctx.guest.address);
      const answer = await runNamed(call, { type: "sit", role: call.input.suspect });
      call.ctx.tables.at(call.input.table).presence.saw(call.ctx.guest.id);
      return answer;
    }),

  addBot: namedGuest
    .input(atTable.extend({ level: z.enum(LEVELS), name: z.string().optional() }))
    .mutation((call) => runNamed(call, { type: "addBot", ...call.input })),

  remove: guestOnly
    .input(atSeat.extend({ bar: z.boolean().optional() }))
    .mutation((call) => run(call, { type: "remove", ...call.input })),

  start: guestOnly.input(atTable).mutation(async ({ ctx: { lobby, guest }, input }) => {
    const { version } = await lobby.start(guest, input.table);
    return { version };
  }),

  act: guestOnly
    .input(
      atTable.extend({
        id: requestId,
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

  say: namedGuest
    .input(atTable.extend({ text: z.string(), id: requestId.optional() }))
    .mutation(async (call) => {
      const { limits, tables, guest } = call.ctx;
      const { table, text, id } = call.input;
      await limits.spend("chatPerGuest", guest.id);
      await limits.spend("chatPerAddress", guest.address);
      if (id === undefined) return runNamed(call, { type: "say", text });
      return thenRecheck(call, { version: await tables.at(table).say(guest, id, text) });
    }),

  autoAnswer: guestOnly
    .input(atTable.extend({ on: z.boolean() }))
    .mutation((call) => run(call, { type: "autoAnswer", on: call.input.on })),

  handOver: guestOnly
    .input(atSeat)
    .mutation((call) => runOnAbsence(call, { type: "handOver", seat: call.input.seat })),

  takeHost: guestOnly.input(atTable).mutation((call) => runOnAbsence(call, { type: "takeHost" })),

  rematch: guestOnly
    .input(atTable.extend({ offer: z.string().optional(), version: z.int().min(0).optional() }))
    .mutation(async ({ ctx, input }) => {
      await countTable(ctx);
      return { table: await ctx.lobby.rematch(ctx.guest, input.table, input) };
    }),

  report: guestOnly
    .input(
      atTable
        .extend({ seq: z.int().min(1).optional(), seat: z.string().optional() })
        .refine(
          ({ seq, seat }) => (seq === undefined) !== (seat === undefined),
          "Give a line's seq or a seat",
        ),
    )
    .mutation(async ({ ctx: { moderator, limits, guest }, input }) => {
      await limits.spend("reportsPerAddress", guest.address);
      await moderator.report(guest.id, input.table, input);
      return {};
    }),

  leave: guestOnly.input(atTable).mutation((call) => runOnAbsence(call, { type: "leave" })),

  nudge: plain({ type: "nudge" }),
  stillHere: plain({ type: "stillHere" }),
  reclaim: plain({ type: "reclaim" }),
  skip: plain({ type: "skip" }),
  pause: plain({ type: "pause" }),
  resume: plain({ type: "resume" }),
  abandon: plain({ type: "abandon" }),
};

import { shortList } from "@parlour/engine";
import { z } from "zod";
import { CARDS, CLUES, ROOMS, SUSPECTS, WEAPONS } from "./cards";
import type { CluedoCommand, CluedoEvent } from "./types";

const seat = z.int().min(0);
const suspect = z.enum(SUSPECTS);
const weapon = z.enum(WEAPONS);
const room = z.enum(ROOMS);
const card = z.enum(CARDS);
const die = z.int().min(1).max(6);
const place = z.union([room, z.tuple([z.int(), z.int()])]);
const triple = { suspect, weapon, room };
const weapons = z.object({
  candlestick: room,
  dagger: room,
  pipe: room,
  revolver: room,
  rope: room,
  wrench: room,
});

export const eventSchema: z.ZodType<CluedoEvent> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("dealt"),
    pawns: shortList(suspect),
    hands: shortList(shortList(card)),
    spares: shortList(card).optional(),
    envelope: z.object(triple),
    weapons,
  }),
  z.object({ type: z.literal("rolled"), seat, dice: z.tuple([die, die]) }),
  z.object({ type: z.literal("clueDrawn"), seat, clue: z.enum(CLUES) }),
  z.object({ type: z.literal("revealed"), card, holder: seat.nullable() }),
  z.object({ type: z.literal("moved"), seat, path: shortList(place) }),
  z.object({ type: z.literal("tookPassage"), seat, to: room }),
  z.object({ type: z.literal("suggested"), seat, ...triple }),
  z.object({ type: z.literal("passed"), seat }),
  z.object({ type: z.literal("peeked"), seat, card }),
  z.object({ type: z.literal("refuted"), seat, card }),
  z.object({ type: z.literal("accused"), seat, ...triple, correct: z.boolean() }),
  z.object({ type: z.literal("turnEnded"), seat }),
  z.object({ type: z.literal("ended"), winners: shortList(seat) }),
]);

export const guessSchema = z.object(triple);

export const commandSchema: z.ZodType<CluedoCommand> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("roll") }),
  z.object({ type: z.literal("nameCard"), card }),
  z.object({ type: z.literal("move"), to: place }),
  z.object({ type: z.literal("takePassage") }),
  z.object({ type: z.literal("suggest"), suspect, weapon }),
  z.object({ type: z.literal("refute"), card }),
  z.object({ type: z.literal("accuse"), ...triple }),
  z.object({ type: z.literal("endTurn") }),
]);

import { shortList } from "@parlour/engine";
import { z } from "zod";
import { HIGHEST_CARD } from "./cards";
import type { NoxCommand, NoxEvent } from "./types";

const seat = z.int().min(0);
const card = z.int().min(1).max(HIGHEST_CARD);
const play = { card, row: seat, onto: card.nullable() };

export const eventSchema: z.ZodType<NoxEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("dealt"), first: seat, hands: shortList(shortList(card)) }),
  z.object({ type: z.literal("played"), seat, ...play }),
  z.object({ type: z.literal("drew"), seat, card }),
  z.object({ type: z.literal("scored"), points: shortList(z.int()) }),
  z.object({ type: z.literal("ended"), winners: shortList(seat) }),
]);

export const commandSchema: z.ZodType<NoxCommand> = z.object({ type: z.literal("play"), ...play });

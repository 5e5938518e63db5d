import type { TRPCResponseMessage } from "@trpc/server/rpc";
import { z } from "zod";
import { MAX_SUBSCRIPTIONS } from "./limits";

/** What a client with no socket sends to `/trpc/poll`, over and over. */
export const pollSchema = z.object({
  /** Without one, a new channel is opened. */
  channel: z.string().max(100).optional(),
  /** It grows with each poll, so that one that was overtaken changes nothing. */
  turn: z.int().min(0).default(0),
  /** How many frames the client has had. */
  after: z.int().min(0).default(0),
  /** All that it wants now. New ids are started, and missing ones stopped. */
  subscriptions: z
    .array(z.object({ id: z.int(), path: z.string().max(100), input: z.unknown().optional() }))
    .max(MAX_SUBSCRIPTIONS.perConnection)
    .default([]),
  /** With nothing to send, the server waits a while for something. */
  wait: z.boolean().default(false),
  close: z.boolean().default(false),
});

export type Poll = z.infer<typeof pollSchema>;

export type PollAnswer =
  | { readonly status: "open"; readonly channel: string; readonly frames: TRPCResponseMessage[] }
  /** `elsewhere`: the channel is another node's, which the same poll may reach if it is sent again. */
  | { readonly status: "closed" | "elsewhere" };

import { isTrackedEnvelope, TRPCError, type TRPCCombinedDataTransformer } from "@trpc/server";
import { parseTRPCMessage, type TRPCClientOutgoingMessage } from "@trpc/server/rpc";

export type Frame = TRPCClientOutgoingMessage;

/** Which frame an answer belongs to. */
export type Address = Pick<Frame, "id" | "jsonrpc">;

function isObject(value: unknown): value is Partial<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The calls in one message. A client may begin with its `connectionParams`, which we never read. */
export function framesIn(text: string, transformer: TRPCCombinedDataTransformer): Frame[] {
  try {
    const parsed: unknown = JSON.parse(text);
    if (isObject(parsed) && parsed.method === "connectionParams") return [];
    const frames: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
    return frames.map((frame) => parseTRPCMessage(frame, transformer));
  } catch (cause) {
    throw new TRPCError({ code: "PARSE_ERROR", cause });
  }
}

/** A client that resubscribes sends its `lastEventId` beside the input, and means it inside. */
export function inputOf(params: { input: unknown; lastEventId?: string }): unknown {
  const { input, lastEventId } = params;
  if (lastEventId === undefined) return input;
  return isObject(input) ? { ...input, lastEventId } : (input ?? { lastEventId });
}

/** An answer's text up to its `result` or `error`. */
export function headOf({ id, jsonrpc }: Address): string {
  return `{"id":${JSON.stringify(id)},${jsonrpc ? '"jsonrpc":"2.0",' : ""}`;
}

/** The `result` of a subscription's frame. Tracked news carries its id twice, as in tRPC. */
export function resultOf(news: unknown): string {
  if (!isTrackedEnvelope(news)) return JSON.stringify({ type: "data", data: news });
  const [id, data] = news;
  return JSON.stringify({ type: "data", data: { id, data }, id });
}

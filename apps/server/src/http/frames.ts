import type { Socket } from "node:net";
import type { WebSocket } from "@fastify/websocket";
import type { Connection, Entry } from "@parlour/api";
import { sameItems } from "@parlour/engine";
import type { Encoder } from "@trpc/server/adapters/ws";

type Fields = Partial<Record<string, unknown>>;

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? value : {};
}

// An audience is woken together, so remembering one batch serialises it once for all of them.
let latest: { entries: readonly Entry[]; result: string } = { entries: [], result: "" };

/** The `result` of a tracked subscription's frame, as tRPC itself would write it. */
function resultOf(entries: readonly Entry[]): string {
  if (!sameItems(entries, latest.entries)) {
    const id = String(entries.at(-1)?.seq);
    latest = { entries, result: JSON.stringify({ type: "data", data: { id, data: entries }, id }) };
  }
  return latest.result;
}

/** How one socket's frames are read and written. Entries skip tRPC's work for each message. */
export function framesOf(
  socket: WebSocket,
  tcp: Socket,
): { encoder: Encoder; push: Connection["push"] } {
  /** Whatever one turn of work sends, such as an answer and its entries, leaves in one write. */
  function gather(): void {
    if (tcp.writableCorked > 0) return;
    tcp.cork();
    process.nextTick(() => tcp.uncork());
  }

  return {
    encoder: {
      encode(frame) {
        gather();
        return JSON.stringify(frame);
      },
      decode(data) {
        if (typeof data !== "string") throw new Error("Frames are JSON, sent as text");
        const frames: unknown = JSON.parse(data);
        // tRPC does not tell a procedure its frame's id, which `table.watch` needs for `push`.
        for (const { id, method, params } of [frames].flat().map(fieldsOf)) {
          if (method === "subscription") fieldsOf(fieldsOf(params).input).request = id;
        }
        return frames;
      },
    },
    push(request, entries) {
      gather();
      socket.send(`{"id":${JSON.stringify(request)},"result":${resultOf(entries)}}`);
    },
  };
}

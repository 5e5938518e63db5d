// Whatever one person can repeat is counted against them, so that they use up nobody else's room.
import type { TableEvent } from "./events";
import { refusal } from "./refusal";
import type { TableState } from "./state";

export const ALLOWANCES = {
  /** Renames, changes of role and the like by one seat; settings, pauses and bots by the host. */
  changes: 1_000,
  lineBytes: 4_000,
  /** A short line counts as this much, which leaves each seat about a thousand. */
  leastLineBytes: 256,
  chatBytesPerSeat: 256_000,
  chatBytes: 2_000_000,
  chatLines: 5_000,
  /** Seats that come and go each bring a new allowance, so the rest is kept for the game. */
  waitingRoomChatShare: 0.5,
  /** Nobody more may sit down in a waiting room with this many entries. */
  waitingRoomEntries: 10_000,
} as const;

const HOST = "host";
const OFFERS = "offers";
const UNSEATED = "unseated";

export interface Usage {
  /** These two by seat. */
  readonly changes: Readonly<Record<string, number>>;
  readonly chat: Readonly<Record<string, number>>;
  readonly chatBytes: number;
  readonly chatLines: number;
}

export const NOTHING_USED: Usage = { changes: {}, chat: {}, chatBytes: 0, chatLines: 0 };

const encoder = new TextEncoder();

function bytesOf({ name, text }: { readonly name: string; readonly text: string }): number {
  return Math.max(ALLOWANCES.leastLineBytes, encoder.encode(name + text).length);
}

/** Ending, leaving and resuming are free, so that nobody is ever stuck for lack of allowance. */
function payerOf(event: TableEvent): string | undefined {
  switch (event.type) {
    case "renamed":
    case "choseSuspect":
    case "returned":
    case "hostChanged":
    case "autoAnswer":
      return event.seat;
    case "nudged":
      return event.by ?? HOST;
    case "rematched":
      return OFFERS;
    case "configured":
    case "paused":
      return HOST;
    case "sat":
      return event.guest === undefined ? HOST : undefined;
    default:
      return undefined;
  }
}

function plus(counts: Usage["chat"], key: string, more: number): Usage["chat"] {
  return { ...counts, [key]: (counts[key] ?? 0) + more };
}

function without(counts: Usage["chat"], gone: string): Usage["chat"] {
  return Object.fromEntries(Object.entries(counts).filter(([key]) => key !== gone));
}

export function usageAfter(usage: Usage, event: TableEvent): Usage {
  const { changes, chat, chatBytes, chatLines } = usage;
  if (event.type === "unseated") {
    return { ...usage, changes: without(changes, event.seat), chat: without(chat, event.seat) };
  }
  if (event.type === "said") {
    const bytes = bytesOf(event);
    const spent = plus(chat, event.seat ?? UNSEATED, bytes);
    return { changes, chat: spent, chatBytes: chatBytes + bytes, chatLines: chatLines + 1 };
  }
  const payer = payerOf(event);
  return payer === undefined ? usage : { ...usage, changes: plus(changes, payer, 1) };
}

/** Refuses an event that its author has no allowance left for. */
export function requireAllowance({ usage, version, phase }: TableState, event: TableEvent): void {
  const after = usageAfter(usage, event);
  if (event.type === "said") {
    if (encoder.encode(event.text).length > ALLOWANCES.lineBytes) {
      throw refusal("too-large", "A chat line may have 4,000 bytes.");
    }
    const share = phase === "open" ? ALLOWANCES.waitingRoomChatShare : 1;
    const isFull =
      (after.chat[event.seat ?? UNSEATED] ?? 0) > ALLOWANCES.chatBytesPerSeat ||
      after.chatBytes > ALLOWANCES.chatBytes * share ||
      after.chatLines > ALLOWANCES.chatLines * share;
    if (isFull) throw refusal("chat-full");
  }
  if (event.type === "sat" && event.guest && version >= ALLOWANCES.waitingRoomEntries) {
    throw refusal("table-too-long");
  }
  if ((after.changes[payerOf(event) ?? ""] ?? 0) > ALLOWANCES.changes) {
    throw refusal("too-many-changes");
  }
}

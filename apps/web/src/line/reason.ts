import type { AppRouter } from "@parlour/api";
import { isTRPCClientError } from "@trpc/client";

/** Why the server turned a call down, or `no-answer` if it may never have heard it. */
export function reasonOf(error: unknown): string {
  return (isTRPCClientError<AppRouter>(error) ? error.data?.reason : undefined) ?? "no-answer";
}

/** Whether the same call may well succeed in a moment. */
export function isPassing(error: unknown): boolean {
  return ["no-answer", "store-unavailable", "rate-limited"].includes(reasonOf(error));
}

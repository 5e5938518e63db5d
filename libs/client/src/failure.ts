const FIRST_RETRY_MS = 100;
const RETRY_MS = 1_000;

/** A local table throws its `Refusal` as it is. tRPC carries the reason in `data`. */
interface Failure {
  readonly reason?: string;
  readonly data?: { readonly reason?: string };
}

/** Why a call was refused, or `no-answer` if it may never have been heard. */
export function reasonOf(error: unknown): string {
  const failure = error as Failure | null | undefined;
  return failure?.data?.reason ?? failure?.reason ?? "no-answer";
}

/** The server heard the call, and cannot carry it out just yet. */
export function isServerBusy(error: unknown): boolean {
  return ["store-unavailable", "rate-limited"].includes(reasonOf(error));
}

/** Whether the same call may well succeed in a moment. */
export function isTemporary(error: unknown): boolean {
  return reasonOf(error) === "no-answer" || isServerBusy(error);
}

/** After one lost answer there is almost no pause, because the next call waits for a connection. */
export function retryDelay(error: unknown, failures: number): number {
  return reasonOf(error) === "no-answer" && failures <= 1 ? FIRST_RETRY_MS : RETRY_MS;
}

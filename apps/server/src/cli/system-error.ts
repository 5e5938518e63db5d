import { getSystemErrorMap } from "node:util";

/** The system's own few words for a failed file operation, such as "permission denied". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const errno = "errno" in error ? Number(error.errno) : NaN;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

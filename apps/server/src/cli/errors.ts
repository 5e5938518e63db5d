import { getSystemErrorMap } from "node:util";

export const EXIT_REFUSED = 1;
export const EXIT_USAGE = 2;

/** Input or surroundings that a command cannot work with. Its one line says what to do. */
export class CommandError extends Error {}

/** The system's own few words for a failed file operation, such as "permission denied". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const errno = "errno" in error ? Number(error.errno) : NaN;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

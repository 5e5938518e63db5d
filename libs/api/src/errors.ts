import { Refusal, refusal, type RefusalKind } from "@parlour/table";
import { TRPCError, type TRPC_ERROR_CODE_KEY } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY, type TRPC_ERROR_CODE_NUMBER } from "@trpc/server/rpc";
import { ZodError } from "zod";

const CODES: Readonly<Record<RefusalKind, TRPC_ERROR_CODE_KEY>> = {
  malformed: "BAD_REQUEST",
  "unknown-caller": "UNAUTHORIZED",
  "not-allowed": "FORBIDDEN",
  "not-found": "NOT_FOUND",
  stale: "CONFLICT",
  "not-now": "PRECONDITION_FAILED",
  illegal: "UNPROCESSABLE_CONTENT",
  "too-large": "PAYLOAD_TOO_LARGE",
  "too-many": "TOO_MANY_REQUESTS",
  damaged: "INTERNAL_SERVER_ERROR",
  unavailable: "SERVICE_UNAVAILABLE",
};

export function errorFor(cause: Refusal): TRPCError {
  return new TRPCError({ code: CODES[cause.kind], message: cause.message, cause });
}

/** For a subscription that may be refused after it has begun, where no middleware sees it. */
export async function* withRefusals<News>(stream: AsyncIterable<News>): AsyncIterable<News> {
  try {
    yield* stream;
  } catch (error) {
    throw error instanceof Refusal ? errorFor(error) : error;
  }
}

export interface PublicError {
  readonly message: string;
  readonly data: { code: TRPC_ERROR_CODE_KEY; httpStatus: number; reason: string };
}

/** All that a client learns of an error: only words that were written for it. */
export function publicError(error: TRPCError): PublicError {
  const known = refusalBehind(error);
  return {
    message: known?.message ?? "Something went wrong on the server.",
    data: {
      code: error.code,
      httpStatus: getHTTPStatusCodeFromError(error),
      reason: known?.reason ?? "internal",
    },
  };
}

/** An error as it goes on the wire, in tRPC's shape, so that one client can read them all. */
export function errorShapeOf(error: TRPCError): PublicError & { code: TRPC_ERROR_CODE_NUMBER } {
  return { code: TRPC_ERROR_CODES_BY_KEY[error.code], ...publicError(error) };
}

function refusalBehind(error: TRPCError): Refusal | undefined {
  if (error.cause instanceof Refusal) return error.cause;
  if (getHTTPStatusCodeFromError(error) >= 500) return undefined;
  const issue = error.cause instanceof ZodError ? error.cause.issues[0] : undefined;
  if (issue) {
    const field = String(issue.path[0] ?? "input");
    return refusal("bad-input", `Check "${field}": ${issue.message}.`);
  }
  if (error.code === "NOT_FOUND" || error.code === "METHOD_NOT_SUPPORTED") {
    return refusal("no-such-call");
  }
  return refusal(error.code === "PAYLOAD_TOO_LARGE" ? "too-large" : "bad-input");
}

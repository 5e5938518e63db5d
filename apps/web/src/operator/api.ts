// The operator's key, and the calls that carry it. They go over HTTP, as a socket has no headers.

import type { AppRouter } from "@parlour/api";
import { reasonOf } from "@parlour/client";
import { queryOptions } from "@tanstack/react-query";
import { createTRPCClient, httpLink } from "@trpc/client";
import { useEffect, useSyncExternalStore } from "react";

const STORED_KEY = "parlour.operator-key";
export const REFRESH_MS = 10_000;
const TIMEOUT_MS = 15_000;

/** Loading the page anew drops the fragment, and all that was read with an earlier key. */
function takeKeyFromAddress(): void {
  if (!location.hash) return;
  sessionStorage.setItem(STORED_KEY, location.hash.slice(1));
  location.replace(location.pathname);
}

function watchAddress(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** Whether this tab has a key. `undefined` while it is still taking one from the address. */
export function useHasKey(): boolean | undefined {
  useEffect(() => {
    takeKeyFromAddress();
    return watchAddress(takeKeyFromAddress);
  }, []);
  return useSyncExternalStore(
    watchAddress,
    () => (location.hash ? undefined : sessionStorage.getItem(STORED_KEY) !== null),
    () => undefined,
  );
}

export const { operator } = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: "/trpc",
      headers: () => ({ authorization: `Bearer ${sessionStorage.getItem(STORED_KEY) ?? ""}` }),
      fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    }),
  ],
});

export function isKeyRefused(error: unknown): boolean {
  return reasonOf(error) === "not-operator";
}

/** Every query of this page has a key that starts so. */
export const OPERATOR_QUERIES = ["operator"] as const;

export const reportsQuery = queryOptions({
  queryKey: [...OPERATOR_QUERIES, "reports"],
  queryFn: () => operator.reports.query(),
  retry: false,
  refetchInterval: REFRESH_MS,
});

export const bansQuery = queryOptions({
  queryKey: [...OPERATOR_QUERIES, "bans"],
  queryFn: () => operator.bans.query(),
  retry: false,
  staleTime: REFRESH_MS,
});

import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { UNTIL_ANSWERED } from "./client";
import { useClient, useServerTime } from "./hooks";

export interface Transfer {
  readonly code: string | undefined;
  /** `void`: it has expired, or the guest has asked for a newer one elsewhere. */
  readonly status: "open" | "used" | "void";
  readonly msLeft: number | undefined;
  readonly error: Error | null;
}

/** A new code for moving this guest to another device, for as long as the caller is mounted. */
export function useTransfer(): Transfer {
  const client = useClient();
  const { data: offer, error } = useQuery({
    queryKey: ["transfer", useId()],
    queryFn: () => client.api.session.offerTransfer.mutate(),
    staleTime: "static",
    gcTime: 0,
    ...UNTIL_ANSWERED,
  });
  const newest = useQuery(client.session).data?.transferExpiresAt;
  const now = useServerTime(client, offer !== undefined);
  const msLeft = offer && Date.parse(offer.expiresAt) - now;
  // The news of this very code may come after the code does.
  const [phase, setPhase] = useState<"new" | Transfer["status"]>("new");
  if (phase === "new" && offer && newest === offer.expiresAt) setPhase("open");
  if (phase === "open" && newest !== offer?.expiresAt) setPhase(newest === null ? "used" : "void");
  if ((phase === "new" || phase === "open") && msLeft !== undefined && msLeft <= 0)
    setPhase("void");
  return { code: offer?.code, status: phase === "new" ? "open" : phase, msLeft, error };
}

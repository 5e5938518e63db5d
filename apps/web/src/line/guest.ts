import type { AppRouter } from "@parlour/api";
import { createTRPCClient, httpLink } from "@trpc/client";
import { useEffect } from "react";
import { Cell, useCell } from "./cell";
import { line } from "./line";

export interface Me {
  /** `null` until this browser first does something that needs a name. */
  readonly name: string | null;
  readonly publicOrigin: string | null;
}

/** For the calls that set the cookie, which a socket cannot. */
const http = createTRPCClient<AppRouter>({ links: [httpLink({ url: "/trpc" })] });

const me = new Cell<Me | undefined>(undefined);
let isFollowed = false;

function followMe(): void {
  if (isFollowed) return;
  isFollowed = true;
  line.keep(async (api) => me.set(await api.session.me.query()));
}

export function useMe(): Me | undefined {
  useEffect(followMe, []);
  return useCell(me);
}

/** Makes this browser a guest of that name, unless it is a guest already. */
export async function becomeGuest(name: string): Promise<void> {
  if (me.get()?.name) return;
  // Another tab may have done it since this one's socket opened.
  const known = await http.session.me.query();
  if (known.name === null) await http.session.start.mutate({ name });
  line.redial();
}

export async function rename(name: string): Promise<void> {
  await line.insist((api) => api.session.rename.mutate({ name }));
  me.set(await line.insist((api) => api.session.me.query()));
}

export async function claimTransfer(code: string): Promise<void> {
  await http.session.claimTransfer.mutate({ code });
}

/** A link that opens on other devices too: never `localhost`, if the server knows better. */
export function useOutsideLink(path: string): string | undefined {
  const known = useMe();
  return known && (known.publicOrigin ?? location.origin) + path;
}

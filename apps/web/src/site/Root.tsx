"use client";

import { ClientProvider, socketTransport } from "@parlour/client";
import { ParlourRoot } from "@parlour/ui";
import type { ReactNode } from "react";
import { isBigScreen } from "./addresses";

/** The big screen is public even in a player's browser, so its socket carries no session. */
function socketUrl(): string {
  return `${location.origin.replace("http", "ws")}/trpc${isBigScreen() ? "?spectate=1" : ""}`;
}

export function Root({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <ClientProvider transport={socketTransport(socketUrl)}>
      <ParlourRoot>{children}</ParlourRoot>
    </ClientProvider>
  );
}

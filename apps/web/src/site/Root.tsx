"use client";

// The frame of every page, and the two pages that any address can turn into. They are one module
// because Next otherwise gives each its own copy of the site's words, and loads all three.

import { ClientProvider, serverTransport } from "@parlour/client";
import { Button, ParlourRoot } from "@parlour/ui";
import { useEffect, type ReactNode } from "react";
import { KeepNotices } from "../notices/KeepNotices";
import { isBigScreen } from "./addresses";
import { sayGreeting } from "./greeting";
import { useSiteText } from "./messages";
import { HomeLink, NoticePage } from "./Page";

/** The big screen is public even in a player's browser, so its calls carry no session. */
function apiUrl(): string {
  return `${location.origin}/trpc${isBigScreen() ? "?spectate=1" : ""}`;
}

export function Root({ children }: { readonly children: ReactNode }): ReactNode {
  useEffect(sayGreeting, []);
  return (
    <ClientProvider transport={serverTransport(apiUrl)}>
      <ParlourRoot>{children}</ParlourRoot>
      <KeepNotices />
    </ClientProvider>
  );
}

export function NotFound(): ReactNode {
  const t = useSiteText();
  return (
    <NoticePage kind="missing" title={t("missing.title")}>
      {t("missing.about")}
    </NoticePage>
  );
}

export function Crashed(): ReactNode {
  const t = useSiteText();
  const actions = (
    <>
      <Button variant="primary" icon="repeat" onClick={() => location.reload()}>
        {t("crash.reload")}
      </Button>
      <HomeLink />
    </>
  );
  return (
    <NoticePage kind="error" title={t("crash.title")} actions={actions}>
      {t("crash.about")}
    </NoticePage>
  );
}

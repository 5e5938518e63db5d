"use client";

import { Button, Notice } from "@parlour/ui";
import type { ReactNode } from "react";
import { useText } from "../messages";

export default function ErrorPage(): ReactNode {
  const t = useText();
  const reload = (
    <Button variant="primary" icon="repeat" onClick={() => location.reload()}>
      {t("crash.reload")}
    </Button>
  );
  return (
    <main className="flex min-h-dvh">
      <title>{t("pageTitle")}</title>
      <Notice page kind="error" title={t("crash.title")} actions={reload}>
        {t("crash.about")}
      </Notice>
    </main>
  );
}

"use client";

import { Button } from "@parlour/ui";
import type { ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { HomeLink, NoticePage } from "../site/Page";

export default function Crashed(): ReactNode {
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

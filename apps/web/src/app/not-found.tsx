"use client";

import type { ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { NoticePage } from "../site/Page";

export default function NotFound(): ReactNode {
  const t = useSiteText();
  return (
    <NoticePage kind="missing" title={t("missing.title")}>
      {t("missing.about")}
    </NoticePage>
  );
}

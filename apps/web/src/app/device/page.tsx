"use client";

import { Button, buttonClass } from "@parlour/ui";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { claimTransfer, useMe } from "../../line/guest";
import { isPassing } from "../../line/reason";
import { useExplanation } from "../../site/errand";
import { useSiteText } from "../../site/messages";
import { NoticePage } from "../../site/Page";

/** Takes up a private link. Its code is in the fragment, which no server log or link preview sees. */
export default function DevicePage(): ReactNode {
  const t = useSiteText();
  const explain = useExplanation();
  const name = useMe()?.name;
  const [isConfirmed, setConfirmed] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const claim = useCallback(() => {
    claimTransfer(location.hash.slice(1)).then(
      () => location.replace("/"),
      (error: unknown) => setFailure({ error }),
    );
  }, []);
  const isWanted = !failure && (name === null || isConfirmed);
  useEffect(() => {
    if (isWanted) claim();
  }, [isWanted, claim]);
  // A second link pasted into this tab differs only in its fragment, which loads no new page.
  useEffect(() => {
    const restart = (): void => location.reload();
    addEventListener("hashchange", restart);
    return () => removeEventListener("hashchange", restart);
  }, []);

  if (failure) {
    const retry = (
      <Button variant="primary" onClick={() => setFailure(undefined)}>
        {t("device.retry")}
      </Button>
    );
    const mayRetry = isPassing(failure.error);
    return (
      <NoticePage kind="error" title={t("device.failed")} {...(mayRetry && { actions: retry })}>
        {explain(failure.error)} {!mayRetry && t("device.askAgain")}
      </NoticePage>
    );
  }
  if (!name || isConfirmed) {
    return <NoticePage kind="loading" title={t("device.moving")} actions={null} />;
  }
  const choices = (
    <>
      <Button data-guarded variant="danger" onClick={() => setConfirmed(true)}>
        {t("device.confirm")}
      </Button>
      <a href="/" className={buttonClass()}>
        {t("device.keep")}
      </a>
    </>
  );
  return (
    <NoticePage kind="empty" title={t("device.replace")} actions={choices}>
      {t("device.replaceAbout", { name })}
    </NoticePage>
  );
}

"use client";

import { isTemporary, useClient, useMe, useRequest } from "@parlour/client";
import { Button, buttonClass } from "@parlour/ui";
import { useEffect, type ReactNode } from "react";
import { UnlessBanned } from "../../site/Banned";
import { useSiteText } from "../../site/messages";
import { NoticePage } from "../../site/Page";
import { useExplanation } from "../../site/refusals";

export default function DevicePage(): ReactNode {
  return (
    <UnlessBanned>
      <Transfer />
    </UnlessBanned>
  );
}

/** Takes up a private link. Its code is in the fragment, which no server log or link preview sees. */
function Transfer(): ReactNode {
  const t = useSiteText();
  const explain = useExplanation();
  const name = useMe()?.name;
  const client = useClient();
  const {
    mutate: claim,
    isIdle,
    error,
  } = useRequest({
    // A chat app may have left a full stop or a bracket after the code.
    mutationFn: () => client.claimTransfer(/[\w-]+/.exec(location.hash)?.[0] ?? ""),
    onSuccess: () => location.replace("/"),
  });
  // A browser that is nobody's yet has nothing to lose, and is not asked.
  useEffect(() => {
    if (name === null && isIdle) claim();
  }, [name, isIdle, claim]);
  // A second link pasted into this tab differs only in its fragment, which loads no new page.
  useEffect(() => {
    const restart = (): void => location.reload();
    addEventListener("hashchange", restart);
    return () => removeEventListener("hashchange", restart);
  }, []);

  if (error) {
    const retry = (
      <Button variant="primary" onClick={() => claim()}>
        {t("device.retry")}
      </Button>
    );
    const mayRetry = isTemporary(error);
    return (
      <NoticePage kind="error" title={t("device.failed")} {...(mayRetry && { actions: retry })}>
        {explain(error)} {!mayRetry && t("device.askAgain")}
      </NoticePage>
    );
  }
  if (!name || !isIdle) {
    return <NoticePage kind="loading" title={t("device.moving")} actions={null} />;
  }
  const choices = (
    <>
      <Button data-guarded variant="danger" onClick={() => claim()}>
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

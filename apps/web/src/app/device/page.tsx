"use client";

import { isTemporary, useClient, useMe, useRequest } from "@parlour/client";
import { Button, buttonClass } from "@parlour/ui";
import { useEffect, useState, type ReactNode } from "react";
import { UnlessBanned } from "../../site/Banned";
import { useDeviceText } from "../../site/device-messages";
import { leaveGreeting } from "../../site/greeting";
import { NoticePage } from "../../site/Page";
import { useExplanation } from "../../site/refusals";

export default function DevicePage(): ReactNode {
  return (
    <UnlessBanned>
      <Transfer />
    </UnlessBanned>
  );
}

/** The table that the link was made at, or else home. */
function destination(): string {
  const table = new URLSearchParams(location.search).get("table") ?? "";
  return /^[0-9a-z]+$/.test(table) ? `/t/${table}` : "/";
}

/** Takes up a private link. Its code is in the fragment, which no server log or link preview sees. */
function Transfer(): ReactNode {
  const t = useDeviceText();
  const explain = useExplanation();
  const me = useMe();
  const client = useClient();
  /** Whose the link is, while this browser's own guest is asked whether to give way. */
  const [rival, setRival] = useState<string>();
  const {
    mutate: takeUp,
    isIdle,
    isPending,
    error,
    variables: isAgreed = false,
  } = useRequest({
    async mutationFn(mayReplace: boolean) {
      // A chat app may have left a full stop or a bracket after the code.
      const code = /[\w-]+/.exec(location.hash)?.[0] ?? "";
      const { name, isYou } = await client.api.session.checkTransfer.mutate({ code });
      // A browser that is nobody's yet has nothing to lose, and is not asked.
      const isAsked = !isYou && !mayReplace && Boolean(me?.name);
      setRival(isAsked ? name : undefined);
      if (isAsked) return;
      if (!isYou) await client.claimTransfer(code);
      leaveGreeting(t(isYou ? "already" : "moved", { name }));
      location.replace(destination());
    },
  });
  useEffect(() => {
    if (me && isIdle) takeUp(false);
  }, [me, isIdle, takeUp]);
  // A second link pasted into this tab differs only in its fragment, which loads no new page.
  useEffect(() => {
    const restart = (): void => location.reload();
    addEventListener("hashchange", restart);
    return () => removeEventListener("hashchange", restart);
  }, []);

  if (error && isTemporary(error)) {
    const retry = (
      <Button variant="primary" onClick={() => takeUp(isAgreed)}>
        {t("retry")}
      </Button>
    );
    return (
      <NoticePage kind="error" title={t("failed")} actions={retry}>
        {explain(error)}
      </NoticePage>
    );
  }
  if (error) {
    // It may be this very guest, who has opened their link a second time.
    const onward = me?.name && destination() !== "/" && (
      <a href={destination()} className={buttonClass("primary")}>
        {t("toTable")}
      </a>
    );
    return (
      <NoticePage kind="error" title={t("failed")} {...(onward && { actions: onward })}>
        {explain(error)} {t("askAgain")} {me?.name && t("youAre", { name: me.name })}
      </NoticePage>
    );
  }
  if (!me?.name || rival === undefined || isPending) {
    return <NoticePage kind="loading" title={t("moving")} actions={null} />;
  }
  const choices = (
    <>
      <Button data-guarded variant="danger" onClick={() => takeUp(true)}>
        {t("confirm")}
      </Button>
      <a href="/" className={buttonClass()}>
        {t("keep")}
      </a>
    </>
  );
  return (
    <NoticePage kind="empty" title={t("replace")} actions={choices}>
      {t("replaceAbout", { name: me.name, next: rival })}
    </NoticePage>
  );
}

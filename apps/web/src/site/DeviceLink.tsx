import { useTransfer } from "@parlour/client";
import { Button, Icon, Notice } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { useOutsideLink } from "./addresses";
import { useDeviceText } from "./device-messages";
import { useSiteText } from "./messages";
import { useExplanation } from "./refusals";
import { ShareLink } from "./ShareLink";
import { timeLeft } from "./time-left";

/** The page's time is a little behind the server's, and a link must not promise too much. */
const LAG_MS = 1_000;

interface DeviceLinkProps {
  /** Where the other device should land, if not at home. */
  readonly table?: string;
}

/** A private link that brings this guest to another device, and what has become of it. */
export default function DeviceLink({ table }: DeviceLinkProps): ReactNode {
  const [serial, setSerial] = useState(0);
  return <OneLink key={serial} table={table} onRenew={() => setSerial(serial + 1)} />;
}

function OneLink({
  table,
  onRenew,
}: DeviceLinkProps & { readonly onRenew: () => void }): ReactNode {
  const t = useDeviceText();
  const site = useSiteText();
  const explain = useExplanation();
  const { code, status, msLeft, error } = useTransfer();
  const page = useOutsideLink(table ? `/device?table=${table}` : "/device");
  if (error) return <Notice kind="error" title={explain(error)} />;
  if (status !== "open") {
    const renew = (
      <Button variant={status === "used" ? "secondary" : "primary"} icon="repeat" onClick={onRenew}>
        {t("renew")}
      </Button>
    );
    return (
      <Notice
        kind={status === "used" ? "done" : "empty"}
        title={t(`${status}.title`)}
        actions={renew}
      >
        {t(`${status}.about`)}
      </Notice>
    );
  }
  return (
    <>
      <p>{t("about")}</p>
      <p className="mt-1 mb-3 text-sm text-alarm">{t("warning")}</p>
      <ShareLink label={t("link")} link={page && code && `${page}#${code}`} />
      <p
        role="timer"
        className="mt-3 flex min-h-5 items-center gap-1.5 text-sm text-muted tabular-nums"
      >
        <Icon name="clock" className="size-4" />
        {msLeft !== undefined && t("lasts", { time: timeLeft(site, msLeft - LAG_MS).join(" ") })}
      </p>
    </>
  );
}

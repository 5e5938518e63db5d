import { Dialog, Notice } from "@parlour/ui";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useOutsideLink } from "../line/guest";
import { line } from "../line/line";
import { useExplanation } from "./errand";
import { useSiteText } from "./messages";
import { NameForm } from "./NameForm";
import { ShareLink } from "./ShareLink";

interface GuestDialogProps {
  readonly open: boolean;
  readonly onClose: () => void;
}

export function NameDialog(props: GuestDialogProps): ReactNode {
  const t = useSiteText();
  return (
    <Dialog {...props} title={t("name.change")}>
      <NameForm verb={t("name.save")} onNamed={props.onClose} />
      <p className="mt-3 text-sm text-muted">{t("name.about")}</p>
    </Dialog>
  );
}

export function DeviceDialog(props: GuestDialogProps): ReactNode {
  const t = useSiteText();
  return (
    <Dialog {...props} title={t("device.offer")}>
      <DeviceLink />
    </Dialog>
  );
}

function DeviceLink(): ReactNode {
  const t = useSiteText();
  const explain = useExplanation();
  const [code, setCode] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const fail = useEffectEvent((error: unknown) => setFailure(explain(error)));
  useEffect(() => {
    line
      .insist((api) => api.session.offerTransfer.mutate())
      .then(
        (offer) => setCode(offer.code),
        (error: unknown) => fail(error),
      );
  }, []);
  const page = useOutsideLink("/device");
  if (failure) return <Notice kind="error" title={failure} />;
  return (
    <>
      <p>{t("device.about")}</p>
      <p className="mt-1 mb-3 text-sm text-alarm">{t("device.warning")}</p>
      <ShareLink label={t("device.link")} link={page && code && `${page}#${code}`} />
    </>
  );
}

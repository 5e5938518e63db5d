import { useTransferCode } from "@parlour/client";
import { Dialog, Notice } from "@parlour/ui";
import { lazy, Suspense, type ReactNode } from "react";
import { useOutsideLink } from "./addresses";
import { useSiteText } from "./messages";
import { NameForm } from "./NameForm";
import { useExplanation } from "./refusals";

// The home page needs it only in this dialog.
const ShareLink = lazy(async () => ({ default: (await import("./ShareLink")).ShareLink }));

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
  const { data: code, error } = useTransferCode();
  const page = useOutsideLink("/device");
  if (error) return <Notice kind="error" title={explain(error)} />;
  return (
    <>
      <p>{t("device.about")}</p>
      <p className="mt-1 mb-3 text-sm text-alarm">{t("device.warning")}</p>
      <Suspense>
        <ShareLink label={t("device.link")} link={page && code && `${page}#${code}`} />
      </Suspense>
    </>
  );
}

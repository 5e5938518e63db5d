import { Dialog, lazyPart } from "@parlour/ui";
import { Suspense, type ReactNode } from "react";
import { useSiteText } from "./messages";
import { NameForm } from "./NameForm";

const DeviceLink = lazyPart(() => import("./DeviceLink"));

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

export function DeviceDialog({
  table,
  ...dialog
}: GuestDialogProps & { readonly table?: string }): ReactNode {
  const t = useSiteText();
  return (
    <Dialog {...dialog} title={t("device.offer")}>
      <Suspense>
        <DeviceLink table={table} />
      </Suspense>
    </Dialog>
  );
}

import { useMe } from "@parlour/client";
import { Dialog, Menu, MenuItem } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { useOpenPeople } from "../people/People";
import { useOutsideLink } from "../site/addresses";
import { DeviceDialog, NameDialog } from "../site/GuestDialogs";
import { useSiteText } from "../site/messages";
import { ShareLink } from "../site/ShareLink";
import { useTableText } from "./messages";

interface TableMenuProps {
  readonly table: string;
  /** Above and below the items that every table has. */
  readonly first?: ReactNode;
  readonly last?: ReactNode;
}

export function TableMenu({ table, first, last }: TableMenuProps): ReactNode {
  const t = useTableText();
  const site = useSiteText();
  const isGuest = Boolean(useMe()?.name);
  const link = useOutsideLink(`/t/${table}`);
  const [dialog, setDialog] = useState<"invite" | "name" | "device">();
  const openPeople = useOpenPeople();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Menu label={t("menu")}>
        {first}
        <MenuItem icon="link" onClick={() => setDialog("invite")}>
          {t("invite")}
        </MenuItem>
        <MenuItem icon="tv" onClick={() => open(`/t/${table}?tv`, "_blank", "noopener")}>
          {t("bigScreen")}
        </MenuItem>
        <MenuItem icon="people" onClick={() => openPeople("everyone")}>
          {t("people.all")}
        </MenuItem>
        <MenuItem icon="edit" onClick={() => setDialog("name")}>
          {site("name.change")}
        </MenuItem>
        {isGuest && (
          <MenuItem icon="person" onClick={() => setDialog("device")}>
            {site("device.offer")}
          </MenuItem>
        )}
        {last}
      </Menu>
      <Dialog open={dialog === "invite"} onClose={close} title={t("invite")}>
        <ShareLink label={t("invite")} link={link} />
      </Dialog>
      <NameDialog open={dialog === "name"} onClose={close} />
      <DeviceDialog table={table} open={dialog === "device"} onClose={close} />
    </>
  );
}

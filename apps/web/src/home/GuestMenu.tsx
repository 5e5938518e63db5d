import { useMe } from "@parlour/client";
import { Menu, MenuItem, MenuLink } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { DeviceDialog, NameDialog } from "../site/GuestDialogs";
import { useSiteText } from "../site/messages";
import { useSuggestedName } from "../site/names";
import { useHomeText } from "./messages";

/** Who you are, or would be if you sat down now. */
export function GuestMenu(): ReactNode {
  const t = useHomeText();
  const site = useSiteText();
  const me = useMe();
  const suggested = useSuggestedName();
  const [dialog, setDialog] = useState<"name" | "device">();
  const close = (): void => setDialog(undefined);
  if (!me) return null;
  const name = me.name ?? suggested;
  return (
    <>
      <Menu
        label={t("playingAs", { name })}
        icon="person"
        face={<bdi className="truncate">{name}</bdi>}
        className="text-sm phone:px-2.5"
      >
        <MenuLink href="/me" icon="chart">
          {t("menu.page")}
        </MenuLink>
        <MenuLink href="/leaderboard" icon="crown">
          {t("menu.leaderboard")}
        </MenuLink>
        <div className="mt-1 border-t pt-1">
          <MenuItem icon="edit" onClick={() => setDialog("name")}>
            {site("name.change")}
          </MenuItem>
          {me.name === null ? (
            <MenuLink href="/me" icon="key">
              {t("menu.key")}
            </MenuLink>
          ) : (
            <MenuItem icon="link" onClick={() => setDialog("device")}>
              {site("device.offer")}
            </MenuItem>
          )}
        </div>
      </Menu>
      <NameDialog open={dialog === "name"} onClose={close} />
      <DeviceDialog open={dialog === "device"} onClose={close} />
    </>
  );
}

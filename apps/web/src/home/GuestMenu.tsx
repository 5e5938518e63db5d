import { useMe } from "@parlour/client";
import { Menu, MenuItem } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { downloadMyData, EraseDialog } from "../privacy/my-data";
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
  const [dialog, setDialog] = useState<"name" | "device" | "erase">();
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
        <MenuItem icon="edit" onClick={() => setDialog("name")}>
          {site("name.change")}
        </MenuItem>
        {me.name !== null && (
          <>
            <MenuItem icon="link" onClick={() => setDialog("device")}>
              {site("device.offer")}
            </MenuItem>
            <div className="mt-1 border-t pt-1">
              <MenuItem icon="download" onClick={downloadMyData}>
                {site("data.download")}
              </MenuItem>
              <MenuItem danger icon="close" onClick={() => setDialog("erase")}>
                {site("data.erase")}
              </MenuItem>
            </div>
          </>
        )}
      </Menu>
      <NameDialog open={dialog === "name"} onClose={close} />
      <DeviceDialog open={dialog === "device"} onClose={close} />
      <EraseDialog open={dialog === "erase"} onClose={close} />
    </>
  );
}

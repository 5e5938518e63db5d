import { mayTakeHost, type Table } from "@parlour/client";
import { isSlow } from "@parlour/table";
import { Button, MenuItem } from "@parlour/ui";
import type { ReactNode } from "react";
import { Banner } from "../site/Banner";
import { useTableText } from "./messages";
import { useSend } from "./requests";
import { useServerTime } from "./time";

export function useMayTakeHost(table: Table): boolean {
  return mayTakeHost(table, useServerTime(table, table.presence.hostAwaySince !== null));
}

/** For a waiting room whose host has vanished. Being away from a slow table is no news. */
export function HostGone({ table }: { readonly table: Table }): ReactNode {
  const t = useTableText();
  const send = useSend();
  if (!useMayTakeHost(table) || isSlow(table.view)) return null;
  return (
    <Banner
      icon="away"
      actions={
        <Button data-guarded onClick={() => send({ type: "takeHost" })}>
          {t("takeHost")}
        </Button>
      }
    >
      {t("hostGone")}
    </Banner>
  );
}

/** For the menu, where the host's absence holds nothing up and needs no banner. */
export function TakeHostItem({ table }: { readonly table: Table }): ReactNode {
  const t = useTableText();
  const send = useSend();
  return (
    useMayTakeHost(table) && (
      <MenuItem data-guarded icon="key" onClick={() => send({ type: "takeHost" })}>
        {t("takeHost")}
      </MenuItem>
    )
  );
}

import { Button } from "@parlour/ui";
import type { ReactNode } from "react";
import { Banner } from "../site/Banner";
import type { Table } from "./feed";
import { useTableText } from "./messages";
import { useRequests } from "./requests";
import { ownSeat } from "./standing";
import { isLongGone, useServerTime } from "./time";

/** For a table that waits on a host who has vanished. */
export function HostGone({ table }: { readonly table: Table }): ReactNode {
  const t = useTableText();
  const { ask } = useRequests(table.id);
  const { view, presence } = table;
  const now = useServerTime(table, presence.hostAwaySince !== null);
  if (view.youHost || !ownSeat(view) || !isLongGone(presence.hostAwaySince, now)) return null;
  return (
    <Banner
      icon="away"
      actions={
        <Button data-guarded onClick={() => ask("takeHost")}>
          {t("takeHost")}
        </Button>
      }
    >
      {t("hostGone")}
    </Banner>
  );
}

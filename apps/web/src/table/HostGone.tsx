import { isLongAway, type Table } from "@parlour/client";
import { ownSeat } from "@parlour/table";
import { Button } from "@parlour/ui";
import type { ReactNode } from "react";
import { Banner } from "../site/Banner";
import { useTableText } from "./messages";
import { useSend } from "./requests";
import { useServerTime } from "./time";

/** For a table that waits on a host who has vanished. */
export function HostGone({ table }: { readonly table: Table }): ReactNode {
  const t = useTableText();
  const send = useSend();
  const { view, presence } = table;
  const now = useServerTime(table, presence.hostAwaySince !== null);
  if (view.youHost || !ownSeat(view) || !isLongAway(presence.hostAwaySince, now)) return null;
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

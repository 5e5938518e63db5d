import { isLongAway, turnOf, type Table, type TableRequest } from "@parlour/client";
import { isOwnBarred, ownSeat } from "@parlour/table";
import { Button } from "@parlour/ui";
import type { ReactNode } from "react";
import { Banner } from "../site/Banner";
import { HostGone } from "../table/HostGone";
import { useSend } from "../table/requests";
import { useServerTime } from "../table/time";
import { usePlayText } from "./messages";

/** Whatever keeps the game from going on as usual, and what can be done about it. */
export function Interruptions({ table }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const { view, presence } = table;
  const send = useSend();
  const awaited = view.seats[turnOf(table).awaited ?? -1];
  const own = ownSeat(view);
  const absence = presence.away.find(({ seat }) => seat === awaited?.id);
  const absent = absence && !awaited?.standIn ? awaited : undefined;
  const now = useServerTime(table, absent !== undefined);
  const button = (label: string, request: TableRequest): ReactNode => (
    <Button data-guarded variant="primary" onClick={() => send(request)}>
      {label}
    </Button>
  );

  if (view.status !== "playing") return null;
  if (isOwnBarred(table.state)) return <Banner icon="leave">{t("barred")}</Banner>;
  if (view.paused) {
    return (
      <>
        <Banner icon="pause" actions={view.youHost && button(t("resume"), { type: "resume" })}>
          {t("paused")}
        </Banner>
        <HostGone table={table} />
      </>
    );
  }
  if (own?.standIn && own.standIn !== "skipped") {
    return (
      <Banner urgent icon="bot" actions={button(t("standIn.reclaim"), { type: "reclaim" })}>
        {t(own.standIn === "timeout" ? "standIn.timeout" : "standIn.away")}
      </Banner>
    );
  }
  if (!own && view.you !== null) return <Banner icon="bot">{t("standIn.left")}</Banner>;
  const mayHandOver = view.turnSeconds === null && (own !== undefined || view.youHost);
  if (mayHandOver && absent && absent !== own && isLongAway(absence?.since, now)) {
    return (
      <Banner icon="away" actions={button(t("handOver"), { type: "handOver", seat: absent.id })}>
        {t("longAway", { name: absent.name })}
      </Banner>
    );
  }
  return null;
}

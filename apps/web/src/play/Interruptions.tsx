import { Button } from "@parlour/ui";
import type { ReactNode } from "react";
import { Banner } from "../site/Banner";
import type { Table } from "../table/feed";
import { HostGone } from "../table/HostGone";
import { useRequests } from "../table/requests";
import { ownSeat } from "../table/standing";
import { isLongGone, useServerTime } from "../table/time";
import { usePlayText } from "./messages";

interface InterruptionsProps {
  readonly table: Table;
  /** The id of the seat whose decision is awaited. */
  readonly awaited: string | undefined;
}

/** Whatever keeps the game from going on as usual, and what can be done about it. */
export function Interruptions({ table, awaited }: InterruptionsProps): ReactNode {
  const t = usePlayText();
  const { view, presence } = table;
  const { ask, handOver } = useRequests(table.id);
  const own = ownSeat(view);
  const absence = presence.away.find(({ seat }) => seat === awaited);
  const absent = view.seats.find(({ id, standIn }) => id === absence?.seat && !standIn);
  const now = useServerTime(table, absent !== undefined);
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button data-guarded variant="primary" onClick={onClick}>
      {label}
    </Button>
  );

  if (view.status !== "playing") return null;
  if (view.paused) {
    return (
      <>
        <Banner icon="pause" actions={view.youHost && button(t("resume"), () => ask("resume"))}>
          {t("paused")}
        </Banner>
        <HostGone table={table} />
      </>
    );
  }
  if (own?.standIn && own.standIn !== "skipped") {
    return (
      <Banner urgent icon="bot" actions={button(t("standIn.reclaim"), () => ask("reclaim"))}>
        {t(own.standIn === "timeout" ? "standIn.timeout" : "standIn.away")}
      </Banner>
    );
  }
  if (!own && view.you !== null) return <Banner icon="bot">{t("standIn.left")}</Banner>;
  const mayHandOver = view.turnSeconds === null && (own !== undefined || view.youHost);
  if (mayHandOver && absent && absent !== own && isLongGone(absence?.since ?? null, now)) {
    return (
      <Banner icon="away" actions={button(t("handOver"), () => handOver(absent.id))}>
        {t("longAway", { name: absent.name })}
      </Banner>
    );
  }
  return null;
}

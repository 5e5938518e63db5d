import { wasUnseated, type Table } from "@parlour/client";
import { isWaiting, MAX_MISSES, ownSeat } from "@parlour/table";
import { Button, IconButton } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Banner } from "../site/Banner";
import { useSend } from "../table/requests";
import { HeldUp } from "./HeldUp";
import { usePlayText } from "./messages";

/** Whatever keeps the game from going on as usual, and what can be done about it. */
export function Interruptions({ table }: { readonly table: Table }): ReactNode {
  return (
    table.view.status === "playing" && (
      <>
        <HeldUp table={table} />
        <OwnSeat table={table} />
      </>
    )
  );
}

/** Why the viewer is not playing their seat, or did not a while ago. */
function OwnSeat({ table }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const send = useSend();
  const { view, state } = table;
  const own = ownSeat(view);
  const misses = own ? (state.misses[own.id] ?? 0) : 0;
  const [seenMisses, setSeenMisses] = useState(0);
  if (misses < seenMisses) setSeenMisses(misses);

  if (view.youBarred) return <Banner icon="leave">{t("barred")}</Banner>;
  if (own?.standIn && own.standIn !== "skipped") {
    const reclaim = (
      <Button data-guarded variant="primary" onClick={() => send({ type: "reclaim" })}>
        {t("standIn.reclaim")}
      </Button>
    );
    const cause = own.standIn === "timeout" || own.standIn === "late" ? own.standIn : "away";
    return (
      <Banner urgent icon="bot" actions={reclaim}>
        {t(isWaiting(view) ? "standIn.waiting" : `standIn.${cause}`)}{" "}
        {view.rated && t("rated.standIn")}
      </Banner>
    );
  }
  if (!own && view.you !== null) return <Banner icon="bot">{t("standIn.left")}</Banner>;
  if (isWaiting(view)) return <Banner icon="pause">{t("waiting")}</Banner>;
  if (wasUnseated(table)) return <Banner icon="leave">{t("unseated")}</Banner>;
  if (misses === seenMisses || misses >= MAX_MISSES) return null;
  const dismiss = (
    <IconButton
      icon="close"
      label={t("standIn.understood")}
      onClick={() => setSeenMisses(misses)}
    />
  );
  return (
    <Banner icon="bot" actions={dismiss}>
      {t("standIn.wasLate", { count: misses, left: MAX_MISSES - misses })}
    </Banner>
  );
}
